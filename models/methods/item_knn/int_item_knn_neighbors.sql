-- Each item's nearest neighbours, from among its strongest weights. Those favour what everyone has seen,
-- so a neighbour also gains for being rated alike, and loses for being popular.

{{ config(enabled=gbe.uses('item_knn')) }}

with strengths as (
    select
        weights.*,
        round(
            weights.weight * (0.05 + greatest(weights.similarity, 0)) / power(others.rating_count + 5, 0.4), 12
        ) as strength
    from {{ ref('gbe', 'int_item_knn_weights') }} as weights
    inner join {{ ref('gbe', 'int_fit_items') }} as others on weights.other_key = others.item_key
    inner join {{ ref('gbe', 'int_fits') }} as fits on others.fit_key = fits.fit_key
    where fits.fold = 0
)

select
    item_key,
    other_key as neighbor_key,
    cast(row_number() over (partition by item_key order by strength desc, other_position asc) as int) as rank,
    shared_count,
    strength,
    similarity
from strengths
qualify rank <= {{ gbe.neighbors_kept() }}
