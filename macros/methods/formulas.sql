{# prediction_grid shows this sum for the grid. Every other cell that is predicted takes it from here. #}
{% macro prediction(global_mean, user_bias, item_bias, personal_term=0) -%}
    ({{ global_mean }} + {{ user_bias }} + {{ item_bias }}{{ ' + ' ~ personal_term if personal_term }})
{%- endmacro %}


{% macro capped(prediction, scale) -%}
    case
        when {{ prediction }} < {{ scale }}.scale_low then {{ scale }}.scale_low
        when {{ prediction }} > {{ scale }}.scale_high then {{ scale }}.scale_high
        else {{ prediction }}
    end
{%- endmacro %}


{% macro with_personal_term(cells) -%}
    {%- set predictor = gbe.predictor() -%}
    {%- if predictor.term -%}
        {{ gbe[predictor.name ~ '_term'](cells) }}
    {%- else -%}
        select *, cast(0 as double) as personal_term from {{ cells }}
    {%- endif -%}
{%- endmacro %}


{# How much a user liked an item: 0 for the lowest rating and 1 for the highest. A count is damped. #}
{% macro liking(rating, fit) -%}
    {{ gbe.in_steps('case when ' ~ fit ~ '.is_implicit then ln(1 + ' ~ rating ~ ') / ' ~ fit ~ '.mean_log_count'
        ~ ' else power(coalesce((' ~ rating ~ ' - ' ~ fit ~ '.scale_low) / nullif('
        ~ fit ~ '.scale_high - ' ~ fit ~ '.scale_low, 0), 1), 2) end', 20) }}
{%- endmacro %}


{# Likings and weights are whole multiples of a power of two. Then a list score is summed without rounding,
   so it is the same in any order, on any engine, and in Python. #}
{% macro in_steps(value, bits) -%}
    round(({{ value }}) * {{ 2 ** bits }}) / {{ 2 ** bits }}
{%- endmacro %}


{# Other sums of doubles vary with thread order. Ranks must not. #}
{% macro without_noise(value) -%}
    round({{ value }}, 9)
{%- endmacro %}


{# A mean of very few ratings says little. Users who are known only from held-out ratings do not count. #}
{% macro rating_floor() -%}
    cast(coalesce(
        {{ gbe.number(gbe.setting('gbe_min_ratings')) }},
        least(20, ceil(count(*) filter (where rating_count > 0 or test_count = 0) / 20))
    ) as int)
{%- endmacro %}


{% macro damping(side, predictor, fit_key) -%}
    {%- set biases = gbe.fitted_biases(side, predictor) -%}
    {%- if biases -%}
        (select max(biases.damping) from {{ biases }} as biases where biases.fit_key = {{ fit_key }})
    {%- else -%}
        {{ gbe.number(none) }}
    {%- endif -%}
{%- endmacro %}


{# A predictor's prediction of stored cells, from the tables that join_fitted() brings in. #}
{% macro fitted_prediction(predictor, global_mean) -%}
    {%- set name = predictor.name -%}
    {{ gbe.prediction(global_mean, name ~ '_users.bias', name ~ '_items.bias', predictor.term and name ~ '_terms.personal_term') }}
{%- endmacro %}


{# Only clicks have no biases. Without them an inner join will do, which is quicker. #}
{% macro join_fitted(predictor, cells, join='left') -%}
    {%- set name = predictor.name -%}
    {%- for side in ['user', 'item'] %}
    {{ join }} join {{ gbe.fitted_biases(side, predictor) }} as {{ name }}_{{ side }}s
        on {{ cells }}.{{ side }}_key = {{ name }}_{{ side }}s.{{ side }}_key
    {%- endfor %}
    {%- if predictor.term %}
    left join {{ gbe.method_model(name, 'terms') }} as {{ name }}_terms
        on {{ cells }}.user_key = {{ name }}_terms.user_key and {{ cells }}.item_key = {{ name }}_terms.item_key
    {%- endif %}
{%- endmacro %}
