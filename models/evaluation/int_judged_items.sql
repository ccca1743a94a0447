-- The items that a judged list may hold: all of them.

{{ config(enabled=gbe.judges_lists(), materialized='ephemeral') }}

select
    list_key,
    item_key,
    item_id,
    bias,
    rating_count,
    rating_count >= min_ratings as has_enough_ratings
from ({{ gbe.judged('item') }}) as items
