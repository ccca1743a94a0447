-- The pairs that were rated more than once.

-- With a user's ratings sorted by item, a repeat follows its twin. That is cheaper than a group for every pair.
with repeated as (
    select distinct
        user_key,
        item_key
    from {{ ref('gbe', 'stg_ratings') }}
    qualify item_key = lag(item_key) over (partition by user_key order by item_key)
)

select
    ratings.dataset_key,
    ratings.user_key,
    ratings.item_key,
    count(*) as rating_count,
    bool_and(ratings.is_test) as is_test,
    bool_or(ratings.is_test) != bool_and(ratings.is_test) as is_in_both_splits
from {{ ref('gbe', 'stg_ratings') }} as ratings
inner join repeated on ratings.user_key = repeated.user_key and ratings.item_key = repeated.item_key
group by all
