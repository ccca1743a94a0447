{% macro checks_examples() %}
    {{ return(gbe.builds_examples() and gbe.setting('gbe_method') == 'baseline' and gbe.setting('gbe_min_ratings') is none) }}
{% endmacro %}


{# dbt runs a test as soon as one of its models is selected. In a project that builds only what it needs,
   a test that reads several models would fail on the unbuilt ones. #}
{% macro checks_invariants() %}
    {{ return(project_name == 'gbe') }}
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
