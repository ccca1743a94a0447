{% macro seconds(text, day_first) -%}
    coalesce(try_cast({{ text }} as double), {{ adapter.dispatch('date_seconds', 'gbe')(text, day_first) }})
{%- endmacro %}

{% macro default__date_seconds(text, day_first) -%}
    {%- set slashed = '%d/%m/' if day_first else '%m/%d/' -%}
    {%- set formats = [] -%}
    {%- for date in [slashed ~ '%y', slashed ~ '%Y', slashed.replace('/', '-') ~ '%Y', '%Y/%m/%d', '%d.%m.%Y',
        '%d %b %Y', '%d %B %Y', '%d-%b-%Y', '%b %d, %Y', '%B %d, %Y'] -%}
        {%- for time in ['', ' %H:%M', ' %H:%M:%S', ' %I:%M %p', ' %I:%M:%S %p'] -%}
            {%- do formats.append(date ~ time) -%}
        {%- endfor -%}
    {%- endfor -%}
    {#- A form writes every time in one zone, so its name can be dropped. -#}
    epoch(try_strptime(regexp_replace({{ text }}, ' (GMT|UTC|[A-Z]{2,3}T)[-+0-9:]*$', ''), {{ formats }})),
    case when regexp_matches({{ text }}, '^[0-9]{4}') then epoch(try_cast({{ text }} as timestamptz)) end
{%- endmacro %}

{% macro spark__date_seconds(text, day_first) -%}
    {%- set slashed = 'd/M/yyyy' if day_first else 'M/d/yyyy' -%}
    {%- for date in [slashed, slashed.replace('/', '-'), 'yyyy/M/d', 'd.M.yyyy', 'd MMM yyyy'] -%}
        cast(try_to_timestamp({{ text }}, '{{ date }}[ H:mm[:ss]]') as double),
    {% endfor -%}
    cast(try_cast({{ text }} as timestamp) as double)
{%- endmacro %}
