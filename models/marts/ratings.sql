-- Every known rating, once. A gap is no rating, so it has no row. Later models join by the integer keys.
-- On the way from stg_cells, stg_ratings makes numbers of the texts, and the checks stop bad input and merge
-- repeats. The critics' 61 ratings pass through unchanged.

{{ config(materialized='view') }}

select
    {{ gbe.dataset_name('dataset_key') }} as dataset,
    {{ gbe.id_of('user_key', 'user_text') }} as user_id,
    {{ gbe.id_of('item_key', 'item_text') }} as item_id,
    rating,
    case when is_test then 'test' else 'train' end as split,
    {{ gbe.rated_at(ref('gbe', 'int_checked_ratings')) }} as rated_at,
    dataset_key,
    user_key,
    item_key
from {{ ref('gbe', 'int_checked_ratings') }}
where rating is not null
