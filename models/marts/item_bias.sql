-- How much better than average each item is rated.

select
    overall.dataset,
    items.item_id,
    items.rating_count,
    items.mean_rating,
    -- Under baseline this is raw_bias, or 0 for an item with no rating. The other methods damp it.
    fitted.bias,
    items.mean_rating - overall.global_mean as raw_bias,
    titles.title,
    items.rating_count >= items.min_ratings as has_enough_ratings,
    items.item_key
from {{ ref('gbe', 'int_items') }} as items
inner join {{ ref('gbe', 'global_mean') }} as overall on items.fit_key = overall.fit_key
inner join {{ gbe.biases('item') }} as fitted on items.item_key = fitted.item_key
left join
    {{ ref('gbe', 'stg_titles') }} as titles
    on items.fit_key = titles.dataset_key and items.item_id = titles.item_id
