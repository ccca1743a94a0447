-- The hash of each pair that may be rated more than once.
-- Looking for a second row of one hash is cheaper than keeping a group for every pair.

with hashes as (
    select {{ gbe.hash_62('user_key, item_key') }} as pair_hash
    from {{ ref('gbe', 'stg_ratings') }}
    where rating is not null
)

select pair_hash
from hashes as pairs
qualify row_number() over (partition by pair_hash order by pair_hash) = 2
