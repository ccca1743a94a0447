-- In the mart, item_id is the item that was asked about. Here it is the one that is offered.
select
    dataset,
    rank,
    neighbor_id as item_id,
    neighbor_title as title,
    shared_count,
    strength,
    similarity
from item_neighbors
where dataset = {dataset} and item_id = {item}
order by rank
limit {top}
