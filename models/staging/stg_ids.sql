-- An integer key for each user and item. Spellings that differ only in outer white space share one.

with spellings as (
    select
        field,
        dataset_key,
        spelling,
        cleaned as id,
        coalesce(sum(cell_count) filter (where not is_test), 0) as train_count
    from {{ ref('gbe', 'stg_spellings') }}
    where field in ('user', 'item')
    group by field, dataset_key, spelling, cleaned
),

weighed as (
    select
        field,
        dataset_key,
        spelling,
        id,
        sum(train_count) over (partition by field, dataset_key, id) as popularity
    from spellings
)

select
    field,
    dataset_key,
    spelling,
    id,
    -- Popular items get neighbouring keys, which makes stg_repeats cheap. A blank id gets none.
    case
        when id != '' then cast(dense_rank() over (partition by field order by dataset_key asc, popularity desc, id asc) as int)
    end as id_key
from weighed
