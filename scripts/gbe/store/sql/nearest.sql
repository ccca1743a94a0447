select
    id,
    title
from ({known})
where list_contains({datasets}::json::varchar[], dataset)
order by
    greatest(
        jaro_winkler_similarity(lower(id), lower({name})),
        jaro_winkler_similarity(lower(title), lower({name}))
    ) desc,
    id asc
limit 3
