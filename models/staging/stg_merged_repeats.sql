-- One rating for each repeated pair: the latest, or the mean where times are absent or equal.

with cells as (
    select
        dataset_key,
        is_test,
        user_text,
        item_text,
        rating_text,
        nullif(trim(time_text), '') as time_text
    from {{ ref('gbe', 'stg_cells') }}
),

repeats as (
    select
        pairs.*,
        users.id as user_id,
        items.id as item_id,
        users.spelling as user_text,
        items.spelling as item_text
    from {{ ref('gbe', 'stg_repeats') }} as pairs
    inner join {{ ref('gbe', 'stg_ids') }} as users on users.field = 'user' and pairs.user_key = users.id_key
    inner join {{ ref('gbe', 'stg_ids') }} as items on items.field = 'item' and pairs.item_key = items.id_key
),

timed as (
    select
        repeats.*,
        cell_values.rating,
        cells.time_text,
        case when not date_orders.is_day_first then {{ gbe.seconds('cells.time_text', day_first=false) }} end
            as month_first_time,
        case when not date_orders.is_month_first then {{ gbe.seconds('cells.time_text', day_first=true) }} end
            as day_first_time
    from cells
    inner join repeats
        on
            cells.dataset_key = repeats.dataset_key
            and cells.user_text = repeats.user_text
            and cells.item_text = repeats.item_text
    inner join {{ ref('gbe', 'stg_values') }} as cell_values
        on
            cells.dataset_key = cell_values.dataset_key
            and cells.is_test = cell_values.is_test
            and cells.rating_text = cell_values.spelling
    inner join {{ ref('gbe', 'stg_date_orders') }} as date_orders
        on cells.dataset_key = date_orders.dataset_key and cells.is_test = date_orders.is_test
    where cell_values.rating is not null
),

ordered as (
    select
        *,
        rank()
            over (partition by user_key, item_key order by coalesce(month_first_time, day_first_time) desc nulls last)
        = 1
            as is_latest,
        rank()
            over (partition by user_key, item_key order by coalesce(day_first_time, month_first_time) desc nulls last)
        = 1
            as is_latest_if_day_first
    from timed
)

select
    dataset_key,
    user_key,
    item_key,
    user_id,
    item_id,
    is_test,
    is_in_both_splits,
    rating_count,
    avg(rating) filter (where is_latest) as rating,
    min(time_text) filter (
        where is_latest != is_latest_if_day_first or coalesce(month_first_time, day_first_time) is null
    ) as unclear_time,
    min(rating) != max(rating) as has_changed
from ordered
group by all
