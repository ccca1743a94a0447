-- How alike two items are, over the n users who rated both. A pair is kept if it can serve one of two ends:
-- `similarity` (do they rate them alike?) predicts ratings, and `weight` (do they rate both?) makes lists.

{{ config(enabled=gbe.uses('item_knn')) }}
{{ gbe.build_in_batches('int_item_knn_users', 'kept_count * kept_count / 2') }}

with items as (
    select
        ratings.item_key,
        items.position,
        items.fit_key in (
            select lists.fit_key from {{ ref('gbe', 'int_list_rules') }} as lists
            where lists.is_result or lists.ranker = 'item_knn'
        ) as makes_lists,
        count(*) as rater_count,
        power(count(*) + 5, -0.7) as as_voter,
        power(count(*) + 5, -0.5) as as_candidate
    from {{ ref('gbe', 'int_item_knn_ratings') }} as ratings
    inner join {{ ref('gbe', 'int_fit_items') }} as items on ratings.item_key = items.item_key
    group by ratings.item_key, items.position, items.fit_key
),

-- A similarity needs two raters.
ratings as {{ gbe.streamed() }} (
    select ratings.*
    from {{ ref('gbe', 'int_item_knn_ratings') }} as ratings
    semi join items on ratings.item_key = items.item_key and (items.makes_lists or items.rater_count > 1)
),

-- Each pair is summed once, and then read from both ends.
sums as (
    select
        one.item_key,
        other.item_key as other_key,
        cast(count(*) as int) as n,
        sum(one.user_weight) as shared_weight,
        sum(one.residual * other.residual) as products,
        sum(one.residual * one.residual) as squares,
        sum(other.residual * other.residual) as other_squares
    from ratings as one
    inner join ratings as other on one.user_key = other.user_key
    where one.item_key < other.item_key and {{ gbe.in_batch('one.item_key') }}
    group by one.item_key, other.item_key
),

pairs as {{ gbe.stored() }} (
    select
        item_key,
        other_key,
        n as shared_count,
        shared_weight,
        case
            when n > 1 and squares * other_squares > 0
                then round((n - 1) / (n - 1 + 100) * products / sqrt(squares * other_squares), 12)
            else 0
        end as similarity
    from sums
),

directed as {{ gbe.streamed() }} (
    select * from pairs
    union all
    select
        other_key,
        item_key,
        shared_count,
        shared_weight,
        similarity
    from pairs
),

weighted as {{ gbe.streamed() }} (
    select
        directed.*,
        others.position,
        {{ gbe.in_steps('directed.shared_weight * items.as_voter * others.as_candidate', 26) }} as weight,
        {{ gbe.item_knn_order('weight * ' ~ 2 ** 26, 'others.position') }} as weight_order
    from directed
    inner join items on directed.item_key = items.item_key
    inner join items as others on directed.other_key = others.item_key
    where items.makes_lists or directed.similarity > 0
),

cuts as (
    select
        item_key,
        {{ gbe.least_of_top('weight_order', gbe.item_knn_weights_kept()) }} as weight_order
    from weighted
    group by item_key
)

select
    weighted.item_key,
    weighted.other_key,
    weighted.shared_count,
    weighted.similarity,
    {{ gbe.item_knn_order('round(weighted.similarity * 1e12)', 'weighted.position') }} as similarity_order,
    case when weighted.weight_order >= cuts.weight_order then weighted.weight end as weight
from weighted
inner join cuts on weighted.item_key = cuts.item_key
where weighted.similarity > 0 or weighted.weight_order >= cuts.weight_order
