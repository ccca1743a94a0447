{# A time that is a number may count seconds, milli-, micro- or nanoseconds, or be a date such as 20170131.
   One that would lie before 1973 or after 2200 only orders the ratings, and gives null. #}
{% macro as_timestamp(number) -%}
    {%- set digits = 'cast(cast(' ~ number ~ ' as int) as string)' -%}
    {%- set seconds = number ~ ' / power(1000, floor((log10(' ~ number ~ ') - 8) / 3))' -%}
    case
        when {{ number }} between 19000101 and 22001231
            then try_cast(
                concat_ws('-', substr({{ digits }}, 1, 4), substr({{ digits }}, 5, 2), substr({{ digits }}, 7, 2))
                as {{ gbe.timestamp_type() }}
            )
        when {{ number }} < 1e8 then null
        when {{ seconds }} < 7.3e9 then {{ gbe.from_epoch(seconds) }}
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
