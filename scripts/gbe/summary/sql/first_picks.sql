-- The first recommendation of the first few users.
select
    user_id,
    item_id,
    title,
    prediction_capped,
    reason
from recommendations
where dataset = {dataset} and rank = 1
order by try_cast(user_id as bigint), user_id
limit {count}::int
