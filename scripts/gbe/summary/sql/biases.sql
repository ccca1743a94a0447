-- All biases, highest first. Of many, the ten highest and lowest among those with enough ratings.
with biases as (
    select
        item_id as id,
        title,
        bias,
        rating_count,
        has_enough_ratings as is_solid
    from item_bias
    where dataset = {dataset} and {side} = 'item'
    union all
    select
        user_id as id,
        null as title,
        bias,
        rating_count,
        rating_count >= model_limits.thin_below as is_solid
    from user_bias
    inner join model_limits on user_bias.dataset = model_limits.dataset
    where user_bias.dataset = {dataset} and {side} = 'user'
),

eligible as (
    select *
    from biases
    qualify count(*) over () <= {most}::int or is_solid or not bool_or(is_solid) over ()
),

ranked as (
    select
        *,
        row_number() over (order by round(bias, 9) desc, id asc) as place
    from eligible
)

select *
from ranked
qualify count(*) over () <= {most}::int or place <= 10 or place > count(*) over () - 10
order by place
