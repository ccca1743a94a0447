-- The neighbour term of each cell that is scored or listed.

{{ config(enabled=gbe.uses('item_knn')) }}
{{ gbe.build_in_batches('int_item_knn_users', 'kept_count * kept_count / 4') }}

with batch as (
    select *
    from ({{ gbe.cells_to_predict('item_knn', 'rating_count * rating_count', 5000000) }}) as wanted
    where {{ gbe.in_batch('item_key') }}
)

{{ gbe.item_knn_term('batch', gbe.in_batch('pairs.item_key')) }}
