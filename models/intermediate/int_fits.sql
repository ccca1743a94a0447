-- The global mean and the scale of each fit.

with totals as (
    select
        fit_key,
        dataset_key,
        fold,
        count(*) as rating_count,
        sum(rating) as rating_sum,
        min(rating) as lowest_rating,
        max(rating) as highest_rating
    from {{ ref('gbe', 'int_fit_ratings') }}
    where not is_held_out
    group by fit_key, dataset_key, fold
)

select
    totals.fit_key,
    totals.dataset_key,
    datasets.dataset,
    totals.fold,
    totals.rating_count,
    totals.rating_sum,
    totals.fit_key - totals.dataset_key as key_offset,
    totals.rating_sum / totals.rating_count as global_mean,
    coalesce(datasets.scale_low, totals.lowest_rating) as scale_low,
    coalesce(datasets.scale_high, totals.highest_rating) as scale_high
from totals
inner join {{ ref('gbe', 'stg_datasets') }} as datasets on totals.dataset_key = datasets.dataset_key
