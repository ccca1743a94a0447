-- The summed errors of every predictor, side by side, in one pass over the ratings.

{% set names = gbe.scored_names() %}

with errors as (
    select
        dataset_key,
        split,
        {% for name in names %}
            {{ name }} - rating as {{ name }}_uncapped,
            {{ gbe.capped(name, 'scored') }} - rating as {{ name }}_error,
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
            var_samp({{ name }}_error * {{ name }}_error - {{ rival }}_error * {{ rival }}_error)
                as {{ name }}_vs_{{ rival }},
        {% endfor %}
    {% endfor %}
    cast(sum(cast(is_cold as int)) as bigint) as cold_count
from errors
group by dataset_key, split
