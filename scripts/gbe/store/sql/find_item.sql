-- An id wins over a title that is spelt the same.
select
    dataset,
    coalesce(list(item_id) filter (where item_id = {name}), list(item_id order by item_id)) as ids
from item_bias
where item_id = {name} or title = {name}
group by dataset
