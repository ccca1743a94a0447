-- Each fit with its own mean and scale. Fold 0 is the data set itself, and gives the results.

{{ config(enabled=gbe.needs_fits()) }}

with totals as (
    select
        fit_key,
        count(*) filter (where not is_held_out) as rating_count,
        count(*) filter (where is_held_out) as test_count,
        avg(rating) filter (where not is_held_out) as global_mean,
        min(rating) filter (where not is_held_out) as lowest,
        max(rating) filter (where not is_held_out) as highest,
        {{ 'avg(ln(1 + abs(rating))) filter (where not is_held_out)' if gbe.has_clicks() else 1 }} as mean_log_count
    from {{ ref('gbe', 'int_fit_ratings') }}
    group by fit_key
)

select
    totals.fit_key,
    datasets.dataset_key,
    datasets.dataset,
    totals.fit_key - datasets.dataset_key as fold,
    datasets.is_implicit,
    totals.rating_count,
    totals.test_count,
    case when not datasets.is_implicit then totals.global_mean end as global_mean,
    case when not datasets.is_implicit then coalesce(datasets.scale_low, totals.lowest) end as scale_low,
    case when not datasets.is_implicit then coalesce(datasets.scale_high, totals.highest) end as scale_high,
    {{ gbe.without_noise('cast(totals.mean_log_count as double)') }} as mean_log_count
from totals
inner join {{ ref('gbe', 'stg_datasets') }} as datasets
    on totals.fit_key - totals.fit_key % {{ gbe.keys_per_dataset() }} = datasets.dataset_key
where totals.rating_count > 0
