-- The closest matches in each data set. An id wins over a title, and either over another letter case.
with matches as (
    select
        dataset,
        id,
        case
            when id = {name} then 1
            when title = {name} then 2
            when lower(id) = lower({tidy}) then 3
            when lower(title) = lower({tidy}) then 4
        end as distance
    from ({known})
    where distance is not null and list_contains({datasets}::json::varchar[], dataset)
    qualify distance = min(distance) over (partition by dataset)
)

select
    dataset,
    list(id order by id) as ids,
    min(distance) > 2 as is_loose
from matches
group by dataset
