{% macro text(value) -%}
    {{ adapter.dispatch('text', 'gbe')(value | string) }}
{%- endmacro %}

{% macro default__text(value) -%}
    '{{ value.replace("'", "''") }}'
{%- endmacro %}

{# Spark reads backslashes as escapes, and fills in ${...} from its configuration. #}
{% macro spark__text(value) -%}
    '{{ value.replace('\\', '\\\\').replace("'", "\\'").replace('${', '$\\u007b') }}'
{%- endmacro %}


{% macro identifier(name) -%}
    {{ adapter.dispatch('identifier', 'gbe')(name) }}
{%- endmacro %}

{% macro default__identifier(name) -%}
    "{{ name.replace('"', '""') }}"
{%- endmacro %}

{% macro spark__identifier(name) -%}
    {%- set quoted = '`' ~ name.replace('`', '``') ~ '`' -%}
    {{ 'identifier(' ~ gbe.text(quoted) ~ ')' if '${' in name else quoted }}
{%- endmacro %}


{% macro matches(text, pattern) -%}
    {{ adapter.dispatch('regexp_function', 'gbe')() }}({{ text }}, {{ gbe.text(pattern) }})
{%- endmacro %}

{% macro default__regexp_function() %}regexp_matches{% endmacro %}

{% macro spark__regexp_function() %}regexp_like{% endmacro %}


{% macro one_to(last) -%}
    {{ adapter.dispatch('one_to', 'gbe')(last) }}
{%- endmacro %}

{% macro default__one_to(last) %}unnest(generate_series(1, {{ last }})){% endmacro %}

{% macro spark__one_to(last) %}explode(sequence(1, {{ last }})){% endmacro %}


{% macro unpivot(columns) -%}
    {{ adapter.dispatch('unpivot', 'gbe')(columns) }}
{%- endmacro %}

{% macro default__unpivot(columns) -%}
    unnest([{% for column in columns %}{{ gbe.default__text(column.name) }}, {% endfor %}]) as item_text,
            unnest([{% for column in columns %}{{ column.sql }}::string, {% endfor %}]) as rating_text
{%- endmacro %}

{% macro spark__unpivot(columns) -%}
    stack({{ columns | length }}
        {%- for column in columns %}, {{ gbe.text(column.name) }}, cast({{ column.sql }} as string){% endfor -%}
    ) as (item_text, rating_text)
{%- endmacro %}


{% macro hex_to_integer(digits) -%}
    {{ adapter.dispatch('hex_to_integer', 'gbe')(digits) }}
{%- endmacro %}

{% macro default__hex_to_integer(digits) %}cast('0x' || {{ digits }} as bigint){% endmacro %}

{% macro spark__hex_to_integer(digits) %}cast(conv({{ digits }}, 16, 10) as bigint){% endmacro %}


{% macro streamed() -%}
    {{ adapter.dispatch('streamed', 'gbe')() }}
{%- endmacro %}

{% macro default__streamed() %}not materialized{% endmacro %}

{% macro spark__streamed() %}{% endmacro %}


{% macro sum_of_first(value, order_by, count) -%}
    {{ adapter.dispatch('list_sum', 'gbe')('min_by(' ~ value ~ ', ' ~ order_by ~ ', ' ~ count ~ ')') }}
{%- endmacro %}

{% macro default__list_sum(list) %}list_sum({{ list }}){% endmacro %}

{% macro spark__list_sum(list) %}aggregate({{ list }}, 0d, (total, term) -> total + term){% endmacro %}
