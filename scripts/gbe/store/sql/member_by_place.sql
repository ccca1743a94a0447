-- Clicks give no prediction, so an item counts by its place in the member's own whole list.
-- An item that they have had, held out or not, takes no place there, and they are taken not to mind it.
with places as (
    select
        item_id,
        row_number() over (order by rank) as place
    from ({places})
    where not list_contains({seen}::json::varchar[], item_id)
)

select
    {user} as user_id,
    items.item_id,
    list_contains({seen}::json::varchar[], items.item_id) as has_seen,
    places.place as shown,
    -coalesce(places.place, 0) as liking
from item_bias as items
left join places on items.item_id = places.item_id
where items.dataset = {dataset}
