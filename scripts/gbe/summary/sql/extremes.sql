-- The best and the worst items among those with enough ratings, best first. Clicks have no bias, and go by count.
with ranked as (
    select
        item_id,
        title,
        bias,
        rating_count,
        row_number() over (order by round(bias, 9) desc, rating_count desc, item_id asc) as place
    from item_bias
    where dataset = {dataset} and (has_enough_ratings or bias is null)
)

select *
from ranked
qualify place <= {count}::int or place > count(*) over () - {count}::int
order by place
