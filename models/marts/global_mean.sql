-- The mean of all training ratings. For the critics it is 240 / 61 = 3.93.

with totals as (
    select
        dataset_key,
        avg(rating) as global_mean,
        count(*) as rating_count,
        min(rating) as lowest,
        max(rating) as highest
    from {{ ref('gbe', 'ratings') }}
    where split = 'train'
    group by dataset_key
)

-- Clicks are no ratings: they have no mean and no scale, and so no biases and no predictions.
select
    datasets.dataset,
    case when not datasets.is_implicit then totals.global_mean end as global_mean,
    totals.rating_count,
    case when not datasets.is_implicit then coalesce(datasets.scale_low, totals.lowest) end as scale_low,
    case when not datasets.is_implicit then coalesce(datasets.scale_high, totals.highest) end as scale_high,
    datasets.dataset_key
from totals
inner join {{ ref('gbe', 'stg_datasets') }} as datasets on totals.dataset_key = datasets.dataset_key
