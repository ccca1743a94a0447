-- Each item that a user rated votes for its neighbours, with the rating times their strength.
-- Ranking by predicted rating would fill lists with items that few people watch.

{{ config(enabled=gbe.uses('item_knn'), materialized='view') }}

select
    ratings.user_key,
    neighbors.neighbor_key as item_key,
    {{ gbe.for_ranking('sum(ratings.rating * neighbors.strength)') }} as list_score
from {{ ref('gbe', 'int_knn_ratings') }} as ratings
inner join {{ ref('gbe', 'int_knn_neighbors') }} as neighbors on ratings.item_key = neighbors.item_key
group by ratings.user_key, neighbors.neighbor_key
having list_score > 0
