-- The pairs that were rated more than once.

-- Sorting to find a second rating is cheaper than keeping a group for every pair.
with repeated as (
    select
        user_key,
        item_key
    from {{ ref('gbe', 'stg_ratings') }}
    qualify row_number() over (partition by user_key, item_key order by user_key) = 2
)

select
    cell_values.dataset_key,
    ratings.user_key,
    ratings.item_key,
    count(*) as rating_count,
    bool_and(cell_values.is_test) as is_test,
    bool_or(cell_values.is_test) != bool_and(cell_values.is_test) as is_in_both_splits
from {{ ref('gbe', 'stg_ratings') }} as ratings
semi join repeated on ratings.user_key = repeated.user_key and ratings.item_key = repeated.item_key
inner join {{ ref('gbe', 'stg_values') }} as cell_values on ratings.value_key = cell_values.value_key
group by all
