-- Every known rating, once. It is stored by integer keys, and this view puts the ids back.

{{ config(materialized='view') }}

select
    fits.dataset,
    users.user_id,
    items.item_id,
    ratings.rating,
    case when ratings.is_test then 'test' else 'train' end as split
from {{ ref('gbe', 'int_ratings') }} as ratings
inner join {{ ref('gbe', 'int_users') }} as users on ratings.user_key = users.user_key
inner join {{ ref('gbe', 'int_items') }} as items on ratings.item_key = items.item_key
inner join {{ ref('gbe', 'int_fits') }} as fits on ratings.dataset_key = fits.fit_key
