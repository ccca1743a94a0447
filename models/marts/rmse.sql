-- How wrong each method is: the root of the mean of (capped prediction - rating)².
-- Only the splits other than train show how it does on ratings that it has not seen.

with scores as (
    select
        *,
        sqrt(error_squared / error_count) as rmse,
        sqrt(rival_squared / rival_count) as rival_rmse,
        -- How far the differences of the two squared errors lie from their mean, squared and summed.
        differences_squared - power(error_squared - rival_squared, 2) / error_count as spread
    from {{ ref('gbe', 'int_error_pairs') }}
    where error_count > 0 and rival_count > 0
),

-- The standard error of a difference of mean squared errors, over the sum of the RMSEs, is that of the RMSEs.
against_rivals as (
    select
        *,
        case when error_count = rival_count and rmse > 1e-9 then rival_rmse / rmse end as error_ratio,
        case
            when error_count != rival_count or (error_count = 1 and method != rival) then null
            when spread <= differences_squared * 1e-12 then 0  -- Equal differences leave only rounding.
            else sqrt(spread / (error_count - 1) / error_count) / greatest(rmse + rival_rmse, 1e-9)
        end as standard_error,
        row_number() over (
            partition by dataset_key, split, method order by {{ gbe.without_noise('rival_rmse') }}, rival_complexity
        ) = 1 as is_best_rival
    from scores
)

select
    overall.dataset,
    best.method,
    best.split,
    best.error_count as rating_count,
    best.rmse,
    best.error_squared / best.error_count as mse,
    best.error_absolute / best.error_count as mae,
    sqrt(best.error_squared_uncapped / best.error_count) as rmse_uncapped,
    mean.error_ratio,
    best.rival as best_method,
    best.standard_error,
    mean.standard_error as standard_error_vs_mean,
    best.cold_count
from against_rivals as best
inner join against_rivals as mean
    on best.dataset_key = mean.dataset_key and best.split = mean.split and best.method = mean.method
inner join {{ ref('gbe', 'global_mean') }} as overall on best.dataset_key = overall.dataset_key
where best.is_best_rival and mean.rival = 'global_mean'
