-- One rating for each rated pair. Every result is built from this table, so it waits for the checks.
-- depends_on: {{ ref('gbe', 'stg_titles') }}

{{ config(pre_hook="{{ gbe.stop_if_problems(ref('gbe', 'stg_problems')) }}") }}

select
    cell_values.dataset_key,
    ratings.user_key,
    ratings.item_key,
    cell_values.rating,
    cell_values.is_test
from {{ ref('gbe', 'stg_ratings') }} as ratings
inner join {{ ref('gbe', 'stg_values') }} as cell_values on ratings.value_key = cell_values.value_key
anti join {{ ref('gbe', 'stg_repeats') }} as repeats
    on ratings.user_key = repeats.user_key and ratings.item_key = repeats.item_key

union all

select
    dataset_key,
    user_key,
    item_key,
    rating,
    is_test
from {{ ref('gbe', 'stg_merged_repeats') }}
