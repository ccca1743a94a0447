-- Each item's nearest neighbours, from among its strongest weights. Those favour what everyone has seen,
-- so a neighbour also gains for being rated alike and for being liked, and loses for being popular.

{{ config(enabled=gbe.uses('item_knn')) }}

with others as (
    select
        ratings.item_key,
        sqrt(avg(ratings.liking)) / power(count(*) + 5, 0.4) as appeal
    from {{ ref('gbe', 'int_item_knn_ratings') }} as ratings
    semi join {{ ref('gbe', 'item_bias') }} as items on ratings.item_key = items.item_key
    group by ratings.item_key
),

strengths as (
    select
        weights.*,
        round(weights.weight * (0.05 + greatest(weights.similarity, 0)) * others.appeal, 12) as strength
    from {{ ref('gbe', 'int_item_knn_weights') }} as weights
    inner join others on weights.other_key = others.item_key
)

select
    item_key,
    other_key as neighbor_key,
    cast(row_number() over (partition by item_key order by strength desc, other_position asc) as int) as rank,
    shared_count,
    strength,
    similarity
from strengths
where strength > 0
qualify rank <= {{ gbe.neighbors_kept() }}
