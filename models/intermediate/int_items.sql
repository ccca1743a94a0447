-- The count, sum and mean of each item's training ratings. An item with none stays, with no mean.

with items as (
    {{ gbe.rating_totals('item') }}
),

-- A mean of very few ratings says little. Items below this floor only fill up a list.
floors as (
    select
        fit_key,
        cast(coalesce({{ gbe.number(gbe.setting('gbe_min_ratings')) }}, least(20, ceil(count(*) / 20))) as int)
            as min_ratings
    from {{ ref('gbe', 'int_users') }}
    where rating_count > 0 or held_out_count = 0  -- A user known only from held-out ratings does not count.
    group by fit_key
)

select
    items.*,
    floors.min_ratings
from items
inner join floors on items.fit_key = floors.fit_key
