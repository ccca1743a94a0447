-- How much better than average each item is rated. For PitchPerfect2 it is 2.71 - 3.93 = -1.22.

with totals as (
    select
        item_key,
        avg(rating) as mean_rating,
        count(*) as rating_count
    from {{ ref('gbe', 'ratings') }}
    where split = 'train'
    group by item_key
)

select
    overall.dataset,
    items.id as item_id,
    coalesce(totals.rating_count, 0) as rating_count,
    case when overall.global_mean is not null then totals.mean_rating end as mean_rating,
    {% if not gbe.fitted_biases('item') %}
        coalesce(totals.mean_rating, overall.global_mean) - overall.global_mean as bias,  -- 0 without a rating
    {% else %}
        fitted.bias,  -- Another method fits its own.
    {% endif %}
    totals.mean_rating - overall.global_mean as raw_bias,
    catalog.title,
    coalesce(totals.rating_count, 0) >= lists.min_ratings as has_enough_ratings,
    coalesce(catalog.is_listed, false) or not lists.has_eligible_list as is_eligible,
    items.id_key as item_key
from {{ ref('gbe', 'stg_ids') }} as items
inner join {{ ref('gbe', 'global_mean') }} as overall on items.dataset_key = overall.dataset_key
inner join {{ ref('gbe', 'int_list_rules') }} as lists on items.dataset_key = lists.list_key
left join totals on items.id_key = totals.item_key
left join {{ ref('gbe', 'stg_catalog') }} as catalog on items.id_key = catalog.item_key
{% if gbe.fitted_biases('item') %}
    left join {{ gbe.fitted_biases('item') }} as fitted on items.id_key = fitted.item_key
{% endif %}
where items.side = 'item'
