-- Every cell that holds a rating, as three integer keys. A pair may still appear more than once.

select
    users.id_key as user_key,
    items.id_key as item_key,
    cell_values.value_key
from {{ ref('gbe', 'stg_cells') }} as cells
inner join {{ ref('gbe', 'stg_values') }} as cell_values
    on
        cells.dataset_key = cell_values.dataset_key
        and cells.is_test = cell_values.is_test
        and cells.rating_text = cell_values.spelling
left join {{ ref('gbe', 'stg_ids') }} as users
    on users.field = 'user' and cells.dataset_key = users.dataset_key and cells.user_text = users.spelling
left join {{ ref('gbe', 'stg_ids') }} as items
    on items.field = 'item' and cells.dataset_key = items.dataset_key and cells.item_text = items.spelling
where cell_values.rating is not null
