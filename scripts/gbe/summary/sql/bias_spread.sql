-- A histogram of the biases, in 24 bins.
with biases as (
    select bias from item_bias
    where dataset = {dataset} and {side} = 'item'
    union all
    select bias from user_bias
    where dataset = {dataset} and {side} = 'user'
),

bins as (
    select
        min(bias) as lowest,
        greatest(max(bias) - min(bias), 0.01) / 24 as width
    from biases
)

select
    bins.lowest + least(floor((biases.bias - bins.lowest) / bins.width), 23) * bins.width as low,
    low + bins.width as high,
    count(*) as bias_count
from biases
cross join bins
group by all
order by low
