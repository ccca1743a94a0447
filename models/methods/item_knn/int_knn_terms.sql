-- The neighbour term of each cell that is scored or recommended.

{{ config(enabled=gbe.uses('item_knn')) }}
{{ gbe.build_in_batches('kept_count * kept_count / 4') }}

-- Scoring every training rating would cost more than the fit, so large data scores every nth user.
with strides as (
    select
        fit_key,
        cast(ceil(sum(kept_count * kept_count) / 20000000) as int) as stride,
        min(user_key) as first_key
    from {{ ref('gbe', 'int_knn_users') }}
    group by fit_key
),

cells as (
    select
        ratings.user_key,
        ratings.item_key
    from {{ ref('gbe', 'int_fit_ratings') }} as ratings
    inner join strides on ratings.fit_key = strides.fit_key
    where ratings.is_held_out or (ratings.fold = 0 and (ratings.user_key - strides.first_key) % strides.stride = 0)

    union all

    select
        top_items.user_key,
        top_items.item_key
    from {{ ref('gbe', 'int_top_items') }} as top_items
    inner join {{ ref('gbe', 'int_lists') }} as lists on top_items.list_key = lists.list_key
    where lists.is_result and lists.method = 'item_knn'
)

select
    cells.user_key,
    cells.item_key,
    {{ gbe.neighbor_term() }} as neighbor_term
from cells
{{ gbe.join_neighbors('cells.user_key', 'cells.item_key') }}
and {{ gbe.in_batch('pairs.item_key') }}
where {{ gbe.in_batch('cells.item_key') }}
group by cells.user_key, cells.item_key
