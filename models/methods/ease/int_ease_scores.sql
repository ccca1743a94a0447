-- The items that ease offers each user.

{{ config(enabled=gbe.uses('ease'), materialized='view') }}

select
    list_key,
    row_key as user_key,
    column_key as item_key,
    value as list_score
from {{ ref('gbe', 'int_ease_solution') }}
where part = 2  -- SCORES
