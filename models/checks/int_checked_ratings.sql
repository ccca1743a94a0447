-- The staged cells once they have passed the checks, with one rating for each pair. Every mart is built from here.
-- Where nothing is left to merge or settle, DuckDB renames the staged table instead of running this.
-- depends_on: {{ ref('gbe', 'stg_ratings') }}

{{ config(
    materialized='table_or_move',
    meta={'moves': 'stg_ratings', 'when': 'is_staged_final'},
    pre_hook="{{ gbe.stop_if_problems(ref('gbe', 'stg_problems')) }}"
) }}

with merged as (
    select
        cells.dataset_key,
        cells.is_test,
        cells.user_key,
        cells.item_key,
        cells.rating,
        cells.seconds,
        cells.user_text,
        cells.item_text
    from {{ ref('gbe', 'stg_timed_ratings') }} as cells
    anti join {{ ref('gbe', 'stg_repeats') }} as repeats
        on cells.user_key = repeats.user_key and cells.item_key = repeats.item_key
    where cells.rating is not null

    union all

    select
        dataset_key,
        is_test,
        user_key,
        item_key,
        rating,
        seconds,
        user_text,
        item_text
    from {{ ref('gbe', 'stg_repeats') }}
)

-- Under ignore_case, the spellings of an id share a key, and all take one of them.
select
    merged.dataset_key,
    merged.is_test,
    merged.user_key,
    merged.item_key,
    merged.rating,
    merged.seconds,
    coalesce(users.id, merged.user_text) as user_text,
    coalesce(items.id, merged.item_text) as item_text
from merged
left join {{ ref('gbe', 'stg_ids') }} as users
    on merged.user_key = users.id_key and users.side = 'user' and users.id != users.last_spelling
left join {{ ref('gbe', 'stg_ids') }} as items
    on merged.item_key = items.id_key and items.side = 'item' and items.id != items.last_spelling
