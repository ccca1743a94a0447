-- The summed errors of every predictor, side by side, in one pass over the ratings.
-- The first predictor is the global mean, which needs no capping.

{% set names = gbe.scored_names() %}

with errors as (
    select
        dataset_key,
        split,
        {% for name in names %}
            {{ name }} - rating as {{ name }}_uncapped,
            {{ name if loop.first else gbe.capped(name, 'scored') }} - rating as {{ name }}_error,
        {% endfor %}
        is_cold
    from {{ ref('gbe', 'int_scored_ratings') }} as scored
)

select
    dataset_key,
    split,
    {% for name in names %}
        count({{ name }}_error) as {{ name }}_count,
        sum({{ name }}_error * {{ name }}_error) as {{ name }}_squared,
        sum(abs({{ name }}_error)) as {{ name }}_absolute,
        sum({{ name }}_uncapped * {{ name }}_uncapped) as {{ name }}_squared_uncapped,
        {% for rival in names[:loop.index0] %}
            {% set difference = '({0}_error * {0}_error - {1}_error * {1}_error)'.format(name, rival) %}
            sum({{ difference }} * {{ difference }}) as {{ name }}_vs_{{ rival }},
        {% endfor %}
    {% endfor %}
    cast(sum(cast(is_cold as int)) as bigint) as cold_count
from errors
group by dataset_key, split
