-- Mean errors of every method, in one pass over the predictions.

{% set methods = ['global_mean'] + gbe.methods() %}

with errors as (
    select
        dataset_key,
        split,
        {% for method in methods %}
            predictions.{{ method }} - rating as {{ method }}_uncapped,
            case
                when predictions.{{ method }} is not null then {{ gbe.capped('predictions.' ~ method, 'predictions') }} - rating
            end as {{ method }},
        {% endfor %}
        is_cold
    from {{ ref('gbe', 'int_predictions') }} as predictions
)

select
    dataset_key,
    split,
    {% for method in methods %}
        count({{ method }}) as {{ method }}_count,
        avg({{ method }} * {{ method }}) as {{ method }}_mse,
        avg(abs({{ method }})) as {{ method }}_mae,
        avg({{ method }}_uncapped * {{ method }}_uncapped) as {{ method }}_mse_uncapped,
        {% for rival in methods if method < rival %}
            var_samp({{ method }} * {{ method }} - {{ rival }} * {{ rival }}) as {{ method }}_vs_{{ rival }},
        {% endfor %}
    {% endfor %}
    count(case when is_cold then 1 end) as cold_count
from errors
group by dataset_key, split
