-- Shared words count first, so that "The Godfather" finds "Godfather, The (1972)". Then the spelling does.
select
    id,
    title
from ({known})
where list_contains({datasets}::json::varchar[], dataset)
order by
    len(list_intersect(
        regexp_extract_all(lower(concat_ws(' ', id, title)), '[\pL\pN]+'),
        regexp_extract_all(lower({name}), '[\pL\pN]+')
    )) desc,
    greatest(
        jaro_winkler_similarity(lower(id), lower({name})),
        jaro_winkler_similarity(lower(title), lower({name}))
    ) desc,
    id asc
limit 3
