-- The users who get a judged list: those with a held-out rating.

{{ config(enabled=gbe.judges_lists(), materialized='ephemeral') }}

select
    list_key,
    user_key,
    bias,
    rating_count,
    test_count
from ({{ gbe.judged('user') }}) as users
where test_count > 0
