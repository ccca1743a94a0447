-- The first few neighbours of the items in a JSON list.
select
    item_id,
    list((neighbor_id, neighbor_title) order by rank) as neighbors
from item_neighbors
where dataset = {dataset} and rank <= {depth}::int and item_id in (select unnest({items}::json::varchar[]))
group by item_id
