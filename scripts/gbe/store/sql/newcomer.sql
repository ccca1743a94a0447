select
    {dataset} as dataset,
    *
from recommend_for({dataset}, {ratings}, top_n := {top})
order by rank
