-- Nobody is recommended an item that they rated in either split.

{{ config(enabled=gbe.checks_invariants()) }}

select
    picks.dataset,
    picks.user_id,
    picks.item_id
from {{ ref('gbe', 'recommendations') }} as picks
inner join {{ ref('gbe', 'ratings') }} as ratings
    on picks.dataset = ratings.dataset and picks.user_id = ratings.user_id and picks.item_id = ratings.item_id
