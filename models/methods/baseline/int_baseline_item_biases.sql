-- The bias is how far the item's mean rating lies from the global mean. An item with no rating has bias 0.

select
    items.item_key,
    coalesce(items.mean_rating - fits.global_mean, 0) as bias
from {{ ref('gbe', 'int_items') }} as items
inner join {{ ref('gbe', 'int_fits') }} as fits on items.fit_key = fits.fit_key
