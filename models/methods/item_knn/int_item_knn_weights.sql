-- Each item's strongest weights, from all batches of pairs.

{{ config(enabled=gbe.uses('item_knn')) }}

select
    item_key,
    other_key,
    shared_count,
    similarity,
    weight,
    cast(row_number() over (partition by item_key order by sort_order desc) as int) as rank
from {{ ref('gbe', 'int_item_knn_pairs') }}
where weight is not null
qualify rank <= {{ gbe.item_knn_weights_kept() }}
