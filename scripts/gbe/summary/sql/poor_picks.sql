-- The worst first recommendations: a below-average item, offered because nothing better is left.
select
    picks.user_id,
    picks.item_id,
    picks.title,
    items.bias
from recommendations as picks
inner join item_bias as items on picks.dataset = items.dataset and picks.item_id = items.item_id
where picks.dataset = {dataset} and picks.rank = 1 and picks.is_poor_pick
order by items.bias, picks.user_id
limit 5
