{# A time that is a number may count seconds, milli-, micro- or nanoseconds, or be a year or a date such as 20170131. #}
{% macro as_timestamp(number) -%}
    {%- set digits = 'cast(cast(' ~ number ~ " as int) as string) || '0101'" -%}
    case
        when {{ number }} = floor({{ number }}) and ({{ number }} between 1900 and 2100 or {{ number }} between 19000101 and 21001231)
            then try_cast(
                concat_ws('-', substr({{ digits }}, 1, 4), substr({{ digits }}, 5, 2), substr({{ digits }}, 7, 2))
                as {{ gbe.timestamp_type() }}
            )
        else {{ gbe.from_epoch(number ~ ' / power(1000, floor((log10(greatest(abs(' ~ number ~ '), 1e8)) - 8) / 3))') }}
    end
{%- endmacro %}


{% macro rated_at(ratings) -%}
    {{ gbe.as_timestamp('seconds') if gbe.has_column(ratings, 'seconds') else 'cast(null as ' ~ gbe.timestamp_type() ~ ')' }}
{%- endmacro %}


{% macro test_after(dataset_key) -%}
    {%- set dated = gbe.datasets() | selectattr('test_after') | list -%}
    try_cast({{ 'case ' ~ dataset_key if dated else 'null' }}
        {%- for dataset in dated %} when {{ dataset.key }} then {{ gbe.text(dataset.test_after) }}{% endfor %}
        {{- ' end' if dated }} as {{ gbe.timestamp_type() }})
{%- endmacro %}


{# A blank time counts as the earliest. #}
{% macro is_from(number, timestamp) -%}
    coalesce({{ gbe.as_timestamp(number) }} >= {{ timestamp }}, false)
{%- endmacro %}
