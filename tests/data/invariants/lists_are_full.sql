-- Every user's ranks run from 1 to N, or to the number of items that are eligible and that they have not rated.

{{ config(enabled=gbe.checks_invariants()) }}

with rated as (
    select
        items.dataset,
        ratings.user_id,
        count(*) as rated_count
    from {{ ref('gbe', 'ratings') }} as ratings
    inner join {{ ref('gbe', 'item_bias') }} as items on ratings.item_key = items.item_key
    where items.is_eligible
    group by all
),

lists as (
    select
        dataset,
        user_id,
        count(*) as pick_count,
        max(rank) as last_rank
    from {{ ref('gbe', 'recommendations') }}
    group by all
)

select
    users.dataset,
    users.user_id,
    lists.pick_count
from {{ ref('gbe', 'user_bias') }} as users
inner join {{ ref('gbe', 'datasets') }} as datasets on users.dataset = datasets.dataset
left join rated on users.dataset = rated.dataset and users.user_id = rated.user_id
left join lists on users.dataset = lists.dataset and users.user_id = lists.user_id
where
    coalesce(lists.pick_count, 0)
    != least(datasets.top_n, coalesce(datasets.eligible_count, datasets.item_count) - coalesce(rated.rated_count, 0))
    or lists.pick_count != lists.last_rank
