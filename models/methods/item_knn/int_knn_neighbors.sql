-- Each item's strongest neighbours.

{{ config(enabled=gbe.uses('item_knn')) }}

select
    item_key,
    neighbor_key,
    strength_rank,
    shared_count,
    strength,
    similarity
from {{ ref('gbe', 'int_knn_pairs') }}
where strength_rank <= {{ gbe.neighbors_kept() }}
