-- An id that kept its quotes, or the label of a header or summary row.

with ids as (
    select
        user_id as id,
        rating_count
    from user_bias
    union all
    select
        item_id as id,
        rating_count
    from item_bias
)

select id
from ids
where id like '"%"' or (rating_count <= 1 and regexp_full_match(id, {labels}))
order by id
limit 1
