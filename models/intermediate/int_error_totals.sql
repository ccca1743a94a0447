-- Summed errors of every method, in one pass over the predictions.

{% set methods = ['global_mean'] + gbe.methods() %}

with errors as (
    select
        dataset_key,
        split,
        {% for method in methods %}
            {{ method }} - rating as {{ method }}_uncapped,
            case when {{ method }} is not null then {{ gbe.capped(method, 'predictions') }} - rating end
                as {{ method }}_error,
        {% endfor %}
        is_cold
    from {{ ref('gbe', 'int_predictions') }} as predictions
)

select
    dataset_key,
    split,
    {% for method in methods %}
        count({{ method }}_error) as {{ method }}_count,
        sum({{ method }}_error * {{ method }}_error) as {{ method }}_squares,
        sum(abs({{ method }}_error)) as {{ method }}_absolute,
        sum({{ method }}_uncapped * {{ method }}_uncapped) as {{ method }}_squares_uncapped,
        {% for rival in methods if method < rival %}
            var_samp({{ method }}_error * {{ method }}_error - {{ rival }}_error * {{ rival }}_error)
                as {{ method }}_vs_{{ rival }},
        {% endfor %}
    {% endfor %}
    count(case when is_cold then 1 end) as cold_count
from errors
group by dataset_key, split
