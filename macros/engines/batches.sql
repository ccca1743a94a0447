{# DuckDB holds a whole aggregate in memory while it can. Building a model in batches of keys keeps that small.
   Spark already splits the work into partitions, so there these macros change nothing. #}

{% macro build_in_batches(model_name, rows) -%}
    {{ adapter.dispatch('build_in_batches', 'gbe')(model_name, rows) }}
{%- endmacro %}

{% macro default__build_in_batches(model_name, rows) -%}
    {{ config(
        pre_hook="set variable gbe_batches = (
            select coalesce(sum(" ~ rows ~ "), 0)::bigint // " ~ gbe.setting('gbe_batch_rows') ~ " + 1
            from {{ ref('gbe', '" ~ model_name ~ "') }}
        )",
        post_hook='{{ gbe.insert_remaining_batches() }}'
    ) }}
{%- endmacro %}

{% macro spark__build_in_batches(model_name, rows) %}{% endmacro %}


{% macro insert_remaining_batches() %}
    {% if execute %}
        {% for batch in range(1, run_query("select getvariable('gbe_batches')").rows[0][0] | int) %}
            {% do run_query('set variable gbe_batch = ' ~ batch ~ '; insert into ' ~ this ~ ' ' ~ model.compiled_code) %}
        {% endfor %}
    {% endif %}
    reset variable gbe_batch; reset variable gbe_batches
{% endmacro %}


{% macro in_batch(key) -%}
    {{ adapter.dispatch('in_batch', 'gbe')(key) }}
{%- endmacro %}

{# Given an equality, DuckDB expects very few rows, and then builds its joins on the large side. #}
{% macro default__in_batch(key) -%}
    (abs({{ key }}) + coalesce(getvariable('gbe_batch'), 0)) % coalesce(getvariable('gbe_batches'), 1) < 1
{%- endmacro %}

{% macro spark__in_batch(key) %}true{% endmacro %}
