-- The taste term of each cell that is scored or listed.

{{ config(enabled=gbe.uses('factorization')) }}

with wanted as (
    {{ gbe.cells_to_predict('factorization', 'rating_count', 1000000) }}
)

{{ gbe.factorization_term('wanted') }}
