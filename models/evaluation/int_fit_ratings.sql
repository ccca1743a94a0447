-- The ratings of every fit: each data set itself, and its folds. A method learns only from rows that are not held out.

{{ config(enabled=gbe.needs_fits(), materialized='view') }}

select
    dataset_key as fit_key,
    user_key,
    item_key,
    rating,
    split = 'test' as is_held_out
from {{ ref('gbe', 'ratings') }}

-- An empty table in the union would hide the range of the keys from DuckDB, which then sums half as fast.
{% if gbe.has_rows(ref('gbe', 'int_folds')) %}
    union all

    select
        fit_key,
        user_key,
        item_key,
        rating,
        is_held_out
    from {{ ref('gbe', 'int_folds') }}
{% endif %}
