{% macro methods() %}
    {% set chosen = gbe.setting('gbe_method') %}
    {% if gbe.setting('gbe_compare') %}
        {{ return(gbe.setting_rules().gbe_method.choices) }}
    {% endif %}
    {{ return(['baseline', chosen] | unique | list) }}
{% endmacro %}


{% macro bias_method(method) %}
    {{ return({'item_knn': 'regularized'}.get(method, method)) }}
{% endmacro %}


{% macro uses(method) %}
    {% set needed = [] %}
    {% for fitted in gbe.methods() %}
        {% do needed.extend([fitted, gbe.bias_method(fitted)]) %}
    {% endfor %}
    {{ return(gbe.is_configured() and method in needed) }}
{% endmacro %}


{% macro is_chosen(method) %}
    {{ return(gbe.setting('gbe_method') == method) }}
{% endmacro %}


{% macro uses_folds() %}
    {{ return(gbe.is_configured() and gbe.methods() != ['baseline']) }}
{% endmacro %}


{% macro biases(side, method=none) %}
    {% set fitted_by = gbe.bias_method(method or gbe.setting('gbe_method')) %}
    {{ return(ref('gbe', 'int_' ~ fitted_by ~ '_' ~ side ~ '_biases')) }}
{% endmacro %}
