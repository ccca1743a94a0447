-- The ratings of every fit. Fold 0 gives the results. Folds 1 to 5 serve cross-validation.
-- A fit learns only from the rows that are not held out.

{{ config(materialized='view') }}

select
    dataset_key,
    0 as fold,
    dataset_key as fit_key,
    user_key,
    item_key,
    rating,
    is_test as is_held_out
from {{ ref('gbe', 'int_ratings') }}

{% if gbe.uses_folds() %}
    union all

    select
        dataset_key,
        fold,
        fit_key,
        user_key,
        item_key,
        rating,
        is_held_out
    from {{ ref('gbe', 'int_folds') }}
{% endif %}
