-- Each item's nearest neighbours.

{{ config(enabled=gbe.uses('ease')) }}

select
    solution.row_key as item_key,
    solution.column_key as neighbor_key,
    cast(row_number() over (
        partition by solution.row_key order by {{ gbe.without_noise('solution.value') }} desc, neighbors.position asc
    ) as int) as rank,
    solution.shared_count,
    solution.value as strength,
    {{ gbe.number(none) }} as similarity
from {{ ref('gbe', 'int_ease_solution') }} as solution
inner join {{ ref('gbe', 'int_fit_items') }} as neighbors on solution.column_key = neighbors.item_key
where solution.part = 3  -- NEIGHBORS
qualify rank <= {{ gbe.neighbors_kept() }}
