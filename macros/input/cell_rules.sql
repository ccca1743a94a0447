{# The gbe command renders this file too, so that it reads a file and its cells exactly as the models do. #}

{% macro white_space() -%}
    {{ ' \t\r\n\u00a0\u2007\u202f\u3000\u200b\ufeff' }}
{%- endmacro %}


{# Within a name, a line break is a space too. A space of no width is kept. #}
{% macro inner_spaces() -%}
    {{ '[ \t\r\n\u00a0\u2007\u202f\u3000]+' }}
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
    {%- set plain -%}
        case when bit_length({{ text }}) = 8 * length({{ text }}) then lower({{ text }}) else translate(lower({{ text }}), '−０１２３４５６７８９．', '-0123456789.') end
    {%- endset -%}
    {%- set month = 'janv?|ene|gen|fe[bv]|févr?|m[aä]r[sz]?|mr[tz]|a[bpv]r|ma[giyj]|mei|ju[nl]i?|jui[nl]|giu|lug|aug|ago|août'
        ~ '|se(p|t|pt)|o[cktu]t|nov|d[eéi][cz]|янв|фев|мар|апр|май|окт' -%}
    {#- 1,250 may be a thousand or a fraction. 5-Apr and 04. Mai are what a spreadsheet makes of 4/5. -#}
    {%- set unclear = '^([+-]?[1-9][0-9]{0,2},[0-9]{3}|[0-9]{1,2}[-.] ?(' ~ month ~ ')[.]?|0[0-9][-.]\\pL{3,4})$' -%}
    {#- Matching twice is several times quicker than capturing a group. -#}
    case
        when {{ gbe.matches(plain, '^' ~ number ~ '(?:' ~ label ~ ')?$') }} and not {{ gbe.matches('lower(' ~ text ~ ')', unclear) }}
            then try_cast(replace(regexp_extract({{ plain }}, {{ gbe.text('^' ~ number) }}, 0), ',', '.') as double)
    end
{%- endmacro %}


{% macro not_rated_codes() -%}
    -9999, -999, -99, -9, -1, 9, 99, 999, 9999
{%- endmacro %}


{% macro time_header() -%}
    ^(ts|(unix|review|rating|rated|watch|watched|start|completion)?(timestamp|time|date|datetime)|(rated|created|updated|submitted|reviewed|ordered|purchased|played|clicked|viewed)(at|on))$
{%- endmacro %}


{# The delimiter that splits most lines, most evenly, and into most numbers. A comma comes last, because it may be
   a decimal sign. One that splits less than a third of the lines is only punctuation. #}
{% macro delimiter(lines, otherwise) -%}
    {%- set best = namespace(delimiter=otherwise, score=0) -%}
    {%- set unquoted = modules.re.sub('(?:^|(?<=[\t:;|, \n]))"(?:[^"]|"")*"(?=[\t:;|, \n]|$)', 'text', lines | join('\n')).split('\n') -%}
    {%- for delimiter in ['\t', '::', ';', '|', ','] -%}
        {%- set split, widths = [], {} -%}
        {%- for line in unquoted if delimiter in line -%}
            {%- set edge = modules.re.escape(delimiter) -%}
            {%- do split.append(modules.re.search('(^|' ~ edge ~ ') *[0-9.,]+ *(' ~ edge ~ '|$)', line) is not none) -%}
            {%- do widths.update({line.count(delimiter): widths.get(line.count(delimiter), 0) + 1}) -%}
        {%- endfor -%}
        {%- set score = split | length + split | sum + widths.values() | max | default(0) -%}
        {%- if split | length * 3 >= unquoted | length and score > best.score -%}
            {%- set best.delimiter = delimiter -%}
            {%- set best.score = score -%}
        {%- endif -%}
    {%- endfor -%}
    {{ best.delimiter }}
{%- endmacro %}
