-- The hash of each pair that may be rated more than once.
-- Looking for a second row of one hash is cheaper than keeping a group for every pair.

with cells as (
    select
        {{ gbe.hash_62('user_key, item_key') }} as pair_hash,
        rating
    from {{ ref('gbe', 'stg_ratings') }}
)

select pair_hash
from cells
where rating is not null
qualify row_number() over (partition by pair_hash {{ gbe.in_any_order() }}) = 2
