{# What this run builds, by the registry. A predictor or a ranker is its entry there, with `name` added. #}

{% macro predictor() %}
    {{ return(gbe.part_of(gbe.setting('gbe_method'), 'predictor')) }}
{% endmacro %}


{% macro ranker() %}
    {{ return(gbe.part_of(gbe.setting('gbe_method'), 'ranker')) }}
{% endmacro %}


{% macro predictors() %}
    {{ return(gbe.parts_of(['baseline'] + gbe.built_methods(), 'predictor')) }}
{% endmacro %}


{% macro rankers() %}
    {{ return(gbe.parts_of(gbe.built_methods(), 'ranker')) }}
{% endmacro %}


{% macro built_methods() %}
    {% if not gbe.setting('gbe_compare') %}
        {{ return([gbe.setting('gbe_method')]) }}
    {% endif %}
    {% set names = [] %}
    {% for name, method in gbe.methods().items() if target.type == 'duckdb' or not method.duckdb_only %}
        {% do names.append(name) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{% macro parts_of(methods, role) %}
    {% set parts = [] %}
    {% for method in methods %}
        {% do parts.append(gbe.part_of(method, role)) %}
    {% endfor %}
    {{ return(parts | unique(attribute='name') | list) }}
{% endmacro %}


{# `label` is its name in the results: a run of one method scores it under that method's name. #}
{% macro part_of(method, role) %}
    {% set registry = gbe.methods() %}
    {% if registry[method].duckdb_only and target.type != 'duckdb' %}
        {% do gbe.stop('The method ' ~ method ~ ' runs on DuckDB only, because it is fitted in Python. On '
            ~ target.type ~ ', choose one of: ' ~ registry.items() | rejectattr('1.duckdb_only') | join(', ', attribute=0) ~ '.') %}
    {% endif %}
    {% set name = registry[method][role] %}
    {{ return(dict(registry[name], name=name, label=name if gbe.setting('gbe_compare') else method)) }}
{% endmacro %}


{% macro uses(folder) %}
    {% set registry = gbe.methods() %}
    {% for method in gbe.built_methods() if folder in registry[method].uses %}
        {{ return(gbe.is_configured()) }}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}


{% macro judges_lists() %}
    {{ return(gbe.is_configured() and (gbe.setting('gbe_compare') or gbe.has_clicks())) }}
{% endmacro %}


{# The plain baseline is fitted by the marts themselves. Anything more needs the models int_fit_*. #}
{% macro needs_fits() %}
    {{ return(gbe.judges_lists() or gbe.is_configured()
        and (gbe.setting('gbe_method') != 'baseline' or gbe.setting('gbe_folds') is not none)) }}
{% endmacro %}


{% macro method_model(folder, role) %}
    {{ return(ref('gbe', 'int_' ~ folder ~ '_' ~ role)) }}
{% endmacro %}


{% macro fitted_biases(side, predictor=none) %}
    {% set folder = (predictor or gbe.predictor()).get('biases') %}
    {{ return(gbe.method_model(folder, side ~ '_biases') if folder else none) }}
{% endmacro %}


{# The chosen ranker if it is personal, or else the first personal one of a comparison. #}
{% macro neighbor_ranker() %}
    {{ return(([gbe.ranker()] + gbe.rankers()) | selectattr('personal') | first | default(none)) }}
{% endmacro %}


{% macro fits_in_python() %}
    {{ return((gbe.rankers() + gbe.predictors()) | selectattr('duckdb_only') | first is defined) }}
{% endmacro %}
