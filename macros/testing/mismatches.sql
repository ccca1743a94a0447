{% macro checks_examples() %}
    {{ return(gbe.builds_examples() and gbe.is_chosen('baseline') and gbe.setting('gbe_min_ratings') is none) }}
{% endmacro %}


{% macro mismatches(keys, tolerance) -%}
    select
        {%- for key in keys %}
        coalesce(expected.{{ key }}, actual.{{ key }}) as {{ key }},
        {%- endfor %}
        expected.figure as expected_figure,
        actual.figure as actual_figure
    from expected
    full outer join actual
        on {% for key in keys %}expected.{{ key }} = actual.{{ key }}{{ ' and ' if not loop.last }}{% endfor %}
    where not coalesce(abs(expected.figure - actual.figure) <= {{ tolerance }}, false)
{%- endmacro %}
