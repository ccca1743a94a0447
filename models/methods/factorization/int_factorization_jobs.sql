-- The fits to factorize, with the settings.

{{ config(enabled=gbe.uses('factorization'), materialized='view') }}

select
    fit_key,
    {{ gbe.setting('gbe_factors') }} as factor_count
from {{ ref('gbe', 'int_fits') }}
where not is_implicit
