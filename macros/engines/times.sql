{# A time as a number that sorts: a number as it is, and a date as epoch seconds. A zone's offset counts.
   Its name is dropped, because a form writes every time in one zone. #}
{% macro seconds(text, day_first) -%}
    {%- set iso = '^[0-9]{4}-[0-9]{2}-[0-9]{2}' -%}
    coalesce(case
        when substr({{ text }}, 5, 1) != '-' then try_cast({{ text }} as double)
        when {{ gbe.matches(text, iso ~ '([ T][0-9]{2}:[0-9:.]+)?$') }} then {{ adapter.dispatch('iso_seconds', 'gbe')(text) }}
        when {{ gbe.matches(text, iso ~ '[ T][0-9:.]{8,}(Z|[+-][0-9]{2}(:[0-9]{2})?)$') }}
            then {{ adapter.dispatch('zoned_seconds', 'gbe')(text) }}
    end, {{ gbe.written_seconds(text, day_first) }})
{%- endmacro %}


{# The date is rewritten as its parts with spaces between them, so that each order of parts needs few formats. #}
{% macro written_seconds(text, day_first) -%}
    {%- set offset = ':[0-9.]+(?: ?[AaPp][Mm])? ?(?:GMT|UTC)?([+-][0-9]{1,2}):?([0-9]{2})?( [0-9]{4}| [(].*|$)' -%}
    {%- set clock = '(?i)(?:T| at )?([0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?)(?:[.][0-9]+)?[ \u202f]?([ap]m\\b)?.*?( [0-9]{4})?$' -%}
    {%- set moved = gbe.rewrite(text, clock, '\\3 \\1 \\2') -%}
    {%- set parts -%}
        case
            when {{ gbe.matches(text, '^[0-9/]+( [0-9:]+( [AP]M)?)?$') }} then replace({{ text }}, '/', ' ')
            else trim({{ gbe.rewrite(moved, '(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? |[-/., ]+', ' ') }})
        end
    {%- endset -%}
    {%- set offset_part = 'try_cast(regexp_extract(' ~ text ~ ', ' ~ gbe.text(offset) ~ ', %d) as int)' -%}
    case
        {%- for shape, dates in [
            ('^[0-9]{4}[-/.]', ['Y m d']),
            ('^[0-9]{1,2}[.][0-9]', ['d m y', 'd m Y']),
            ('^[0-9]{1,2}[-/][0-9]', ['d m y', 'd m Y'] if day_first else ['m d y', 'm d Y']),
            ('^([A-Za-z]+, )?[0-9]', ['d b y', 'd b Y', 'd B Y']),
            ('^[A-Za-z]', ['b d Y', 'B d Y']),
        ] %}
        when {{ gbe.matches(text, shape) }} then {{ adapter.dispatch('parsed_seconds', 'gbe')(parts, dates) }}
        {%- endfor %}
    end - case
        when {{ gbe.matches(text, offset) }}
            then {{ offset_part | format(1) }} * 3600
                + coalesce({{ offset_part | format(2) }}, 0) * case when {{ gbe.matches(text, ':.*-') }} then -60 else 60 end
        else 0
    end
{%- endmacro %}


{% macro default__iso_seconds(text) %}epoch(try_cast({{ text }} as timestamp)){% endmacro %}

{% macro spark__iso_seconds(text) %}{{ gbe.spark_epoch('try_cast(' ~ text ~ ' as timestamp_ntz)') }}{% endmacro %}


{% macro default__zoned_seconds(text) %}epoch_us(try_cast({{ text }} as timestamptz)) / 1e6{% endmacro %}

{% macro spark__zoned_seconds(text) %}cast(try_cast({{ text }} as timestamp) as double){% endmacro %}


{% macro default__parsed_seconds(parts, dates) -%}
    {%- set formats = [] -%}
    {%- for date in dates -%}
        {%- for clock in ['', ' %H:%M:%S', ' %H:%M', ' %I:%M:%S %p', ' %I:%M %p'] -%}
            {%- do formats.append('%' ~ date.replace(' ', ' %') ~ clock) -%}
        {%- endfor -%}
    {%- endfor -%}
    epoch(try_strptime({{ parts }}, {{ formats }}))
{%- endmacro %}

{# Spark would take the year 99 for 2099. #}
{% macro spark__parsed_seconds(parts, dates) -%}
    {%- set letters = {'d': 'd', 'm': 'M', 'b': 'MMM', 'B': 'MMMM', 'y': 'yy', 'Y': 'yyyy'} -%}
    {%- set full = gbe.spark__rewrite(parts, '^([0-9]{1,2} \\w+) (69|[7-9][0-9])\\b', '\\1 19\\2') -%}
    {%- set tries = [] -%}
    {%- for date in dates -%}
        {%- set day, month, year = date.split() -%}
        {%- for clock in ['[ H:mm[:ss]]', ' h:mm[:ss] a'] -%}
            {%- set format = [letters[day], letters[month], letters[year]] | join(' ') ~ clock -%}
            {%- do tries.append("try_to_timestamp(" ~ full ~ ", '" ~ format ~ "')") -%}
        {%- endfor -%}
    {%- endfor -%}
    {{ gbe.spark_epoch('cast(coalesce(' ~ tries | join(', ') ~ ') as timestamp_ntz)') }}
{%- endmacro %}


{% macro spark_epoch(timestamp) -%}
    timestampdiff(microsecond, timestamp_ntz '1970-01-01 00:00:00', {{ timestamp }}) / 1e6
{%- endmacro %}
