-- Each item's nearest neighbours.

{{ config(enabled=gbe.uses('item_knn'), materialized='view') }}

select
    item_key,
    other_key as neighbor_key,
    rank,
    shared_count,
    weight as strength,
    similarity
from {{ ref('gbe', 'int_item_knn_weights') }}
where rank <= {{ gbe.neighbors_kept() }}
