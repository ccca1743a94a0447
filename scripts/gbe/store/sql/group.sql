-- Of the items that the fewest members have seen, those that the least keen member likes most.
with offers as (
    select
        items.dataset,
        items.item_id,
        items.title,
        items.has_enough_ratings,
        min(members.liking) as least_liking,
        round(sum(members.liking), 6) as total_liking,
        map_from_entries(list((members.user_id, members.shown) order by members.seat)) as shown,
        coalesce(list(members.user_id order by members.seat) filter (where members.has_seen), []) as seen_by
    from ({members}) as members
    inner join item_bias as items on members.item_id = items.item_id
    where items.dataset = {dataset} and {is_eligible}
    group by items.dataset, items.item_id, items.title, items.has_enough_ratings
    qualify len(seen_by) = min(len(seen_by)) over ()
)

select
    dataset,
    row_number() over (
        order by
            has_enough_ratings desc, least_liking desc, total_liking desc, try_cast(item_id as bigint) asc, item_id asc
    ) as rank,
    item_id,
    title,
    shown as {shown_as},
    seen_by
from offers
order by rank
limit {top}
