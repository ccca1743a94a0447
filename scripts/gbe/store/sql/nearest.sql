with known as (
    select
        'user' as side,
        dataset,
        user_id as id,
        null as title
    from user_bias
    union all
    select
        'item' as side,
        dataset,
        item_id as id,
        title
    from item_bias
)

select
    id,
    title
from known
where side = {side} and list_contains({datasets}::json::varchar[], dataset)
order by
    greatest(
        jaro_winkler_similarity(lower(id), lower({name})),
        jaro_winkler_similarity(lower(title), lower({name}))
    ) desc,
    id asc
limit 3
