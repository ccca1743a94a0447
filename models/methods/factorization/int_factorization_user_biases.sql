-- The bias of each user, and its factors.

{{ config(enabled=gbe.uses('factorization'), materialized='view') }}

select
    fit_key,
    id_key as user_key,
    damping,
    bias,
    factors
from {{ ref('gbe', 'int_factorization_solution') }}
where is_user
