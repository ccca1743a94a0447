{# The gbe command renders this file too, so that it reads a cell exactly as the models do. #}

{% macro white_space() -%}
    {{ ' \t\r\n\u00a0\u2007\u202f\u3000\u200b\ufeff' }}
{%- endmacro %}


{% macro trimmed(text) -%}
    trim(both {{ gbe.text(gbe.white_space()) }} from {{ text }})
{%- endmacro %}


{% macro is_gap(text) -%}
    {%- set markers = '|[-–—?.]+|#?n ?[/.]? ?a[.]?|<na>|nan|null|none|nil|\\\\n|missing' -%}
    {%- set phrases = [
        "(i ?)?(['’]ve |have |did |do )?(not|never|(have|did|do)n['’]?t) (yet )?"
        ~ "(seen?|watch(ed)?|read|rated?|tried|try|heard( of)?|played|visited|know)"
        ~ "( it| (this|that|the)( [a-z]+)?)?( yet)?",
        'un(seen|watched|read|rated)',
        'no (opinion|rating|answer|response)',
        'not applicable|skip(ped)?|unfamiliar|no idea',
        "(can['’]?t|don['’]?t) remember",
    ] -%}
    {%- set phrase = '((-?[0-9]+|n/?a) ?[-–—:=(] ?)?(' ~ phrases | join('|') ~ ')[.!)]?' -%}
    {{ gbe.matches('lower(' ~ text ~ ')', '^(' ~ markers ~ '|' ~ phrase ~ ')$') }}
{%- endmacro %}


{% macro as_number(text) -%}
    {%- set number = '[+-]?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:e[+-]?[0-9]+)?' -%}
    {%- set label = ' ?(?:stars?|★)| *[-–—:=(.)] *\\pL[^0-9]*' -%}
    {%- set plain = 'translate(lower(' ~ text ~ "), '−０１２３４５６７８９．', '-0123456789.')" -%}
    {%- set digits = 'regexp_extract(' ~ plain ~ ', ' ~ gbe.text('^(' ~ number ~ ')(?:' ~ label ~ ')?$') ~ ', 1)' -%}
    {#- 1,250 may be a thousand or a fraction, so it is not read as either. -#}
    case when not {{ gbe.matches(text, '^[+-]?[1-9][0-9]{0,2},[0-9]{3}$') }}
        then try_cast(replace({{ digits }}, ',', '.') as double)
    end
{%- endmacro %}


{% macro not_rated_codes() -%}
    -9999, -999, -99, -9, -1, 9, 99, 999, 9999
{%- endmacro %}


{% macro time_header() -%}
    ^(ts|(unix|review|rating|rated|watch|watched|start|completion)?(timestamp|time|date|datetime)|(rated|created|updated|submitted|reviewed)(at|on))$
{%- endmacro %}
