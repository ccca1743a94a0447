-- How alike two items are, over the n users who rated both.
-- `similarity` (do they rate them alike?) predicts ratings. `strength` (do they rate both?) makes lists.

{{ config(enabled=gbe.uses('item_knn')) }}
{{ gbe.build_in_batches('kept_count * kept_count') }}

with ratings as {{ gbe.streamed() }} (
    select
        user_key,
        item_key,
        residual
    from {{ ref('gbe', 'int_knn_ratings') }}
),

items as (
    select
        item_key,
        count(*) as rater_count
    from ratings
    group by item_key
),

sums as (
    select
        item.item_key,
        neighbor.item_key as neighbor_key,
        count(*) as n,
        sum(item.residual * neighbor.residual) as products,
        sum(item.residual * item.residual) as item_squares,
        sum(neighbor.residual * neighbor.residual) as neighbor_squares
    from ratings as item
    inner join ratings as neighbor on item.user_key = neighbor.user_key
    where {{ gbe.in_batch('item.item_key') }}
    group by item.item_key, neighbor.item_key
),

pairs as (
    select
        sums.item_key,
        sums.neighbor_key,
        cast(sums.n as int) as shared_count,
        coalesce({{ gbe.for_ranking(
            '(sums.n - 1) / (sums.n - 1 + 100) * sums.products / nullif(sqrt(sums.item_squares * sums.neighbor_squares), 0)', 12
        ) }}, 0) as similarity,
        sums.n / (sqrt(items.rater_count * neighbors.rater_count) + 10) as strength
    from sums
    inner join items on sums.item_key = items.item_key
    inner join items as neighbors on sums.neighbor_key = neighbors.item_key
    where sums.item_key != sums.neighbor_key
)

select
    pairs.*,
    cast(row_number() over (partition by pairs.item_key order by pairs.strength desc, pairs.neighbor_key asc) as int)
        as strength_rank,
    cast(
        row_number() over (partition by pairs.item_key order by pairs.similarity desc, pairs.neighbor_key asc) as int
    ) as similarity_rank
from pairs
qualify pairs.similarity > 0 or strength_rank <= {{ gbe.neighbors_kept() }}
