-- The data sets whose marts disagree on the training ratings, as after a dbt run of only some models.
with counts as (
    select
        dataset,
        count(*) as rating_count,
        avg(rating) as mean
    from ratings
    where split = 'train'
    group by dataset
)

select coalesce(counts.dataset, datasets.dataset) as name
from counts
full join datasets on counts.dataset = datasets.dataset
left join global_mean on counts.dataset = global_mean.dataset
left join rmse on counts.dataset = rmse.dataset and rmse.method = 'global_mean' and rmse.split = 'train'
where
    counts.rating_count is distinct from datasets.train_count
    or abs(counts.mean - global_mean.global_mean) > 1e-6 * greatest(abs(counts.mean), 1)
    or (global_mean.global_mean is not null and counts.rating_count is distinct from rmse.rating_count)
order by name
