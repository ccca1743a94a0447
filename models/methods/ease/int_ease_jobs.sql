-- The lists that ease has to score, with its settings.

{{ config(enabled=gbe.uses('ease'), materialized='view') }}

select
    list_key,
    fit_key,
    is_result,
    {{ gbe.offered('list_length') }} as offered,
    {{ gbe.neighbors_kept() }} as neighbors,
    {{ gbe.setting('gbe_max_items') }} as max_items
from {{ ref('gbe', 'int_list_rules') }}
where ranker = 'ease'
