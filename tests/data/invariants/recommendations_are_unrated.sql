-- Nobody is recommended an item that they rated in either split.

{{ config(enabled=gbe.checks_invariants()) }}

select
    picks.dataset,
    picks.user_id,
    picks.item_id
from {{ ref('gbe', 'recommendations') }} as picks
inner join {{ ref('gbe', 'user_bias') }} as users on picks.dataset = users.dataset and picks.user_id = users.user_id
inner join {{ ref('gbe', 'item_bias') }} as items on picks.dataset = items.dataset and picks.item_id = items.item_id
semi join {{ ref('gbe', 'ratings') }} as ratings
    on users.user_key = ratings.user_key and items.item_key = ratings.item_key
