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


{% macro rewrite(text, pattern, replacement) -%}
    {{ adapter.dispatch('rewrite', 'gbe')(text, pattern, replacement) }}
{%- endmacro %}

{% macro default__rewrite(text, pattern, replacement) -%}
    regexp_replace({{ text }}, {{ gbe.text(pattern) }}, {{ gbe.text(replacement) }}, 'g')
{%- endmacro %}

{% macro spark__rewrite(text, pattern, replacement) -%}
    regexp_replace({{ text }}, {{ gbe.text(pattern) }}, {{ gbe.text(replacement.replace('\\', '$')) }})
{%- endmacro %}


{% macro one_to(last) -%}
    {{ adapter.dispatch('one_to', 'gbe')(last) }}
{%- endmacro %}

{% macro default__one_to(last) %}unnest(generate_series(1, {{ last }})){% endmacro %}

{% macro spark__one_to(last) %}explode(case when {{ last }} > 0 then sequence(1, {{ last }}) end){% endmacro %}


{% macro unpivot_label(name) -%}
    {{ adapter.dispatch('unpivot_label', 'gbe')(name or ' ') }}
{%- endmacro %}

{% macro default__unpivot_label(name) %}{{ gbe.default__text(name) }}{% endmacro %}

{% macro spark__unpivot_label(name) %}{{ gbe.spark__identifier(name) }}{% endmacro %}


{% macro hash_62(values) -%}
    {{ adapter.dispatch('hash_62', 'gbe')(values) }}
{%- endmacro %}

{% macro default__hash_62(values) %}cast(hash({{ values }}) >> 2 as bigint){% endmacro %}

{% macro spark__hash_62(values) %}shiftrightunsigned(xxhash64({{ values }}), 2){% endmacro %}


{% macro composed(text) -%}
    {{ adapter.dispatch('composed', 'gbe')(text) }}
{%- endmacro %}

{% macro default__composed(text) %}nfc_normalize({{ text }}){% endmacro %}

{# Spark has no such function, but it ships ICU. #}
{% macro spark__composed(text) -%}
    case when {{ text }} is not null then reflect('com.ibm.icu.text.Normalizer', 'compose', {{ text }}, false) end
{%- endmacro %}


{# Each engine's cast takes a few spellings that are no numbers to us: 1_000 on DuckDB, and 4d or 4f on Spark. #}
{% macro plain_number(text) -%}
    case when {{ adapter.dispatch('may_be_plain_number', 'gbe')(text) }} then try_cast({{ text }} as double) end
{%- endmacro %}

{% macro default__may_be_plain_number(text) %}not contains({{ text }}, '_'){% endmacro %}

{% macro spark__may_be_plain_number(text) %}regexp_like({{ text }}, '^[-0-9.]+$'){% endmacro %}


{% macro from_epoch(seconds) -%}
    {{ adapter.dispatch('from_epoch', 'gbe')(seconds) }}
{%- endmacro %}

{% macro default__from_epoch(seconds) %}make_timestamp(try_cast(({{ seconds }}) * 1e6 as bigint)){% endmacro %}

{% macro spark__from_epoch(seconds) -%}
    timestampadd(microsecond, try_cast(({{ seconds }}) * 1e6 as bigint), timestamp_ntz '1970-01-01 00:00:00')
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


{% macro in_any_order() -%}
    {{ adapter.dispatch('in_any_order', 'gbe')() }}
{%- endmacro %}

{% macro default__in_any_order() %}{% endmacro %}

{% macro spark__in_any_order() %}order by null{% endmacro %}


{% macro stored() -%}
    {{ adapter.dispatch('stored', 'gbe')() }}
{%- endmacro %}

{% macro default__stored() %}materialized{% endmacro %}

{% macro spark__stored() %}{% endmacro %}


{% macro least_of_top(value, count) -%}
    {{ adapter.dispatch('least_of_top', 'gbe')(value, count) }}
{%- endmacro %}

{% macro default__least_of_top(value, count) %}list_min(max({{ value }}, {{ count }})){% endmacro %}

{% macro spark__least_of_top(value, count) %}array_min(max_by({{ value }}, {{ value }}, {{ count }})){% endmacro %}


{% macro sum_of_top(value, order_by, count) -%}
    {{ adapter.dispatch('list_sum', 'gbe')('max_by(' ~ value ~ ', ' ~ order_by ~ ', ' ~ count ~ ')') }}
{%- endmacro %}

{% macro default__list_sum(list) %}list_sum({{ list }}){% endmacro %}

{% macro spark__list_sum(list) %}aggregate({{ list }}, 0d, (total, term) -> total + term){% endmacro %}


{% macro number(value) -%}
    cast({{ 'null' if value is none else "'" ~ value ~ "'" }} as double)
{%- endmacro %}


{% macro no_rows(columns) -%}
    select
        {%- for name, type in columns.items() %}
        cast(null as {{ type }}) as {{ gbe.identifier(name) }}{{ ',' if not loop.last }}
        {%- endfor %}
    where false
{%- endmacro %}


{% macro timestamp_type() -%}
    {{ adapter.dispatch('timestamp_type', 'gbe')() }}
{%- endmacro %}

{% macro default__timestamp_type() %}timestamp{% endmacro %}

{% macro spark__timestamp_type() %}timestamp_ntz{% endmacro %}


{% macro joined(text) -%}
    nullif({{ adapter.dispatch('joined', 'gbe')(text) }}, '')
{%- endmacro %}

{% macro default__joined(text) %}string_agg({{ text }}, ', ' order by {{ text }}){% endmacro %}

{% macro spark__joined(text) %}concat_ws(', ', sort_array(collect_list({{ text }}))){% endmacro %}
