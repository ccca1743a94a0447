{# The number that a cell stands for. Null for a gap, and NaN for a text that is neither.
   `text` is null where the cell is blank or is the plain number `plain`. #}
{% macro cell_number(text, plain) -%}
    case
        {%- for dataset in gbe.datasets() %}
            {%- for word, number in dataset.words.items() %}
                when dataset_key = {{ dataset.key }} and (
                    lower({{ text }}) = lower({{ gbe.text(word | trim) }}) or {{ plain }} = {{ gbe.number(word | float(none)) }}
                ) then {{ gbe.number(number) }}
            {%- endfor %}
            {%- for marker in dataset.missing %}
                when dataset_key = {{ dataset.key }} and lower({{ text }}) = lower({{ gbe.text(marker | trim) }}) then null
            {%- endfor %}
        {%- endfor %}
        when {{ text }} is null then {{ plain }}
        when {{ gbe.is_gap(text) }} then null
        else coalesce({{ gbe.as_number(text) }}, {{ gbe.number('NaN') }})
    end
{%- endmacro %}


{# Whether a number is declared to mean "not rated". So does a count of 0. #}
{% macro is_declared_gap(number) -%}
    false
    {%- for dataset in gbe.datasets() %}
        {%- for code in (dataset.missing + ([0] if dataset.implicit else [])) | map('float', none) if code is not none and code == code %}
            or (dataset_key = {{ dataset.key }} and {{ number }} = {{ gbe.number(code) }})
        {%- endfor %}
    {%- endfor %}
{%- endmacro %}


{% macro number_text(number) -%}
    regexp_replace(cast({{ number }} as string), '[.]0$', '')
{%- endmacro %}
