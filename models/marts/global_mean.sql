-- The mean of all training ratings. Gaps and test ratings take no part in it.

select
    dataset,
    global_mean,
    rating_count,
    scale_low,
    scale_high,
    fit_key
from {{ ref('gbe', 'int_fits') }}
where fold = 0
