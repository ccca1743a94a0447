-- The bias of each item, and its factors.

{{ config(enabled=gbe.uses('factorization'), materialized='view') }}

select
    fit_key,
    id_key as item_key,
    damping,
    bias,
    factors
from {{ ref('gbe', 'int_factorization_solution') }}
where not is_user
