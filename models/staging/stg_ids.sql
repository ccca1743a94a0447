-- An integer key for each user and item. Spellings that differ only in outer white space share one.
-- Keys follow the order of the ids, so to break a tie by key is to break it by id. A blank id gets none.

select
    field,
    dataset_key,
    spelling,
    cleaned as id,
    case
        when cleaned != '' then cast(dense_rank() over (partition by field order by dataset_key, cleaned) as int)
    end as id_key
from {{ ref('gbe', 'stg_spellings') }}
where field in ('user', 'item')
