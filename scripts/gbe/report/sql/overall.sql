select
    global_mean.global_mean,
    model_limits.*
from global_mean
inner join model_limits on global_mean.dataset = model_limits.dataset
where global_mean.dataset = {dataset}
