{% macro capped(prediction, scale) -%}
    least(greatest({{ prediction }}, {{ scale }}.scale_low), {{ scale }}.scale_high)
{%- endmacro %}


{% macro for_ranking(score, digits=9) -%}
    round({{ score }}, {{ digits }})
{%- endmacro %}


{% macro pair_hash(user_id, item_id) -%}
    {{ gbe.hex_to_integer('substr(md5(' ~ user_id ~ " || '|' || " ~ item_id ~ '), 1, 8)') }}
{%- endmacro %}


{% macro number(value) -%}
    cast({{ 'null' if value is none else "'" ~ value ~ "'" }} as double)
{%- endmacro %}
