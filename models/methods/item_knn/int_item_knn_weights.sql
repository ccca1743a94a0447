-- Each item's strongest weights, from all batches of pairs.

{{ config(enabled=gbe.uses('item_knn')) }}

select
    pairs.item_key,
    pairs.other_key,
    others.position as other_position,
    pairs.weight,
    pairs.shared_count,
    pairs.similarity
from {{ ref('gbe', 'int_item_knn_pairs') }} as pairs
inner join {{ ref('gbe', 'int_fit_items') }} as others on pairs.other_key = others.item_key
where pairs.weight is not null
qualify
    row_number() over (partition by pairs.item_key order by pairs.weight desc, others.position asc)
    <= {{ gbe.item_knn_weights_kept() }}
