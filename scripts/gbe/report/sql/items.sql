-- The items with the most ratings.
select *
from item_bias
where dataset = {dataset}
order by rating_count desc, item_id asc
limit {most}::int
