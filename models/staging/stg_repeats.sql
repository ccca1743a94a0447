-- The pairs that were rated more than once.

with ratings as {{ gbe.streamed() }} (
    select
        dataset_key,
        user_key,
        item_key,
        is_test
    from {{ ref('gbe', 'stg_ratings') }}
),

-- Each rating sets its item's bit in a block of 63 items. Fewer bits than ratings means a repeat.
-- This takes far less memory than a group for every pair.
blocks_with_repeats as (
    select
        user_key,
        item_key - item_key % 63 as item_block
    from ratings
    group by all
    having count(*) > bit_count(bit_or(cast(1 as bigint) << (item_key % 63)))
)

select
    ratings.dataset_key,
    ratings.user_key,
    ratings.item_key,
    count(*) as rating_count,
    bool_and(ratings.is_test) as is_test,
    bool_or(ratings.is_test) != bool_and(ratings.is_test) as is_in_both_splits
from ratings
inner join blocks_with_repeats as blocks
    on ratings.user_key = blocks.user_key and ratings.item_key - ratings.item_key % 63 = blocks.item_block
group by all
having count(*) > 1
