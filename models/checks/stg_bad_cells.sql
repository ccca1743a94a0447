-- Every cell that must not reach the model, and why.

{{ config(materialized='view') }}

with bad as (
    select
        cells.dataset_key,
        cells.is_test,
        case
            when cell_values.problem = 'unreadable' and {{ gbe.matches('cells.rating_text', '[0-9]') }}
                then 'unreadable_number'
            else cell_values.problem
        end as problem,
        cells.user_key,
        cells.item_key,
        coalesce(cells.rating_text, {{ gbe.number_text('cells.rating') }}) as found
    from {{ ref('gbe', 'stg_ratings') }} as cells
    inner join {{ ref('gbe', 'stg_values') }} as cell_values
        on cells.dataset_key = cell_values.dataset_key and cells.rating = cell_values.rating
    where cell_values.problem is not null

    union all

    select
        dataset_key,
        is_test,
        'blank_id',
        user_key,
        item_key,
        null
    from {{ ref('gbe', 'stg_ratings') }}
    where rating is not null and (user_key is null or item_key is null)

    union all

    select
        dataset_key,
        true,
        'both_splits',
        user_key,
        item_key,
        null
    from {{ ref('gbe', 'stg_repeats') }}
    where is_in_both_inputs

    union all

    select
        dataset_key,
        is_test,
        'unclear_time',
        user_key,
        item_key,
        unclear_time
    from {{ ref('gbe', 'stg_repeats') }}
    where unclear_time is not null

    union all

    select
        dataset_key,
        false,
        'unclear_split',
        user_key,
        item_key,
        coalesce(time_text, {{ gbe.number_text('seconds') }})
    from {{ ref('gbe', 'stg_timed_ratings') }}
    where rating is not null and is_split_unclear
)

select
    bad.dataset_key,
    bad.is_test,
    bad.problem,
    coalesce(users.id, '') as user_id,
    coalesce(items.id, '') as item_id,
    bad.found
from bad
left join {{ ref('gbe', 'stg_ids') }} as users on users.side = 'user' and bad.user_key = users.id_key
left join {{ ref('gbe', 'stg_ids') }} as items on items.side = 'item' and bad.item_key = items.id_key
