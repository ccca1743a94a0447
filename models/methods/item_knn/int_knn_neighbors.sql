-- Each item's 30 strongest neighbours.

{{ config(enabled=gbe.uses('item_knn')) }}

select
    item_key,
    neighbor_key,
    strength_rank,
    shared_count,
    strength,
    similarity
from {{ ref('gbe', 'int_knn_pairs') }}
where strength_rank <= 30
