select
    {name} as dataset,
    *
from recommend_for({name}, {ratings}, top_n := {top})
order by rank
