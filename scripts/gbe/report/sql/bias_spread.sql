-- A histogram of the biases on each side, in about ten bins of a round width.
with biases as (
    select
        'item' as side,
        bias
    from item_bias
    where dataset = {dataset}
    union all
    select
        'user' as side,
        bias
    from user_bias
    where dataset = {dataset}
),

spans as (
    select
        side,
        greatest(max(bias) - min(bias), 0.1) / 10 as rough,
        pow(10, floor(log10(rough))) as unit,
        unit * case when rough < 1.5 * unit then 1 when rough < 3.5 * unit then 2 else 5 end as width
    from biases
    group by side
)

select
    biases.side,
    floor(round(biases.bias / spans.width, 9)) * spans.width as low,
    low + spans.width as high,
    count(*) as bias_count
from biases
inner join spans on biases.side = spans.side
group by all
order by low desc
