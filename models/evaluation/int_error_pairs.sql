-- The same totals as rows: one for each predictor and each rival that it can be compared with.

{{ config(materialized='ephemeral') }}
{% set names = gbe.scored_names() %}

with scored as (
    {{ gbe.scored_methods() }}
)

select
    totals.dataset_key,
    totals.split,
    totals.cold_count,
    methods.method,
    rivals.method as rival,
    rivals.complexity as rival_complexity,
    {% for total in ['count', 'squared', 'absolute', 'squared_uncapped'] %}
        {{ gbe.column_of('methods.name', '_' ~ total) }} as error_{{ total }},
    {% endfor %}
    {{ gbe.column_of('rivals.name', '_count') }} as rival_count,
    {{ gbe.column_of('rivals.name', '_squared') }} as rival_squared,
    case
        when methods.name = rivals.name then 0
        {% for name in names %}
            {% for rival in names[:loop.index0] %}
                when methods.name in ('{{ name }}', '{{ rival }}') and rivals.name in ('{{ name }}', '{{ rival }}')
                    then totals.{{ name }}_vs_{{ rival }}
            {% endfor %}
        {% endfor %}
    end as differences_squared
from {{ ref('gbe', 'int_error_totals') }} as totals
cross join scored as methods
cross join scored as rivals
