-- What liking one item adds to the list score of another. A weight may be negative.

{{ config(enabled=gbe.uses('ease'), materialized='view') }}

select
    row_key as item_key,
    column_key as other_key,
    value as weight
from {{ ref('gbe', 'int_ease_solution') }}
where part = 1  -- WEIGHTS
