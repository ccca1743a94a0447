-- The items that are most often rated together with each item. The lists of item_knn come from these.

{{ config(enabled=gbe.uses('item_knn')) }}

select
    items.dataset,
    items.item_id,
    pairs.strength_rank as rank,
    neighbors.item_id as neighbor_id,
    pairs.shared_count,
    pairs.strength,
    pairs.similarity,
    items.title,
    neighbors.title as neighbor_title
from {{ ref('gbe', 'int_knn_neighbors') }} as pairs
inner join {{ ref('gbe', 'item_bias') }} as items on pairs.item_key = items.item_key
inner join {{ ref('gbe', 'item_bias') }} as neighbors on pairs.neighbor_key = neighbors.item_key
