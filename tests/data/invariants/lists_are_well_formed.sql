-- A list's ranks have no gap or twin, its items differ, and no prediction is NaN.

{{ config(enabled=gbe.is_configured()) }}

select
    dataset,
    user_id
from {{ ref('gbe', 'recommendations') }}
group by dataset, user_id
having
    count(*) != max(rank)
    or count(*) != count(distinct rank)
    or count(*) != count(distinct item_id)
    or bool_or(coalesce(isnan(prediction), false))
    or count(prediction) not in (0, count(*))
