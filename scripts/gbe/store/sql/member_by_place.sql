-- Clicks give no prediction, so an item counts by its place in the member's own whole list.
-- An item that they have had is in no list, and they are taken not to mind it.
select
    {user} as user_id,
    items.item_id,
    list_contains({seen}::json::varchar[], items.item_id) as has_seen,
    places.rank as shown,
    -coalesce(places.rank, 0) as liking
from item_bias as items
left join ({places}) as places on items.item_id = places.item_id
where items.dataset = {dataset}
