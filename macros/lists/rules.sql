{# Items are picked by the biases alone. A personal term may then show some to be disliked, so more are picked. #}
{% macro ranker_columns(ranker, predictor) -%}
    '{{ ranker.name }}' as ranker,
        '{{ ranker.label }}' as method,
        '{{ predictor.name }}' as predictor,
        {{ gbe.setting('gbe_top_n') * (3 if predictor.term else 1) }} as pick_count,
        {{ (ranker.personal is true) | lower }} as is_personal,
        {{ (ranker.by_count is true) | lower }} as is_by_count
{%- endmacro %}


{% macro order_key(list_key, order) -%}
    ({{ list_key }} * 3 + {{ ['best', 'few ratings', 'most rated'].index(order) }} /* {{ order }} */)
{%- endmacro %}


{% macro middle(scale) -%}
    ({{ scale }}.scale_low + {{ scale }}.scale_high) / 2
{%- endmacro %}


{% macro is_in_lower_half(prediction, scale) -%}
    coalesce({{ prediction }} < {{ gbe.middle(scale) }} - 1e-9, false)
{%- endmacro %}


{# Such an item goes to the end of a list, unless the list is by popularity. #}
{% macro is_disliked(prediction, list) -%}
    (not {{ list }}.is_by_count and {{ gbe.is_in_lower_half(prediction, list) }})
{%- endmacro %}


{% macro final_rank(picks, prediction, list, predictor) -%}
    {%- if predictor.term -%}
        cast(row_number() over (
            partition by {{ picks }}.list_key, {{ picks }}.user_key
            order by {{ gbe.is_disliked(prediction, list) }}, {{ picks }}.place
        ) as int)
    {%- else -%}
        {{ picks }}.place
    {%- endif -%}
{%- endmacro %}


{# A personal ranker offers more items than a list holds, because the user may dislike some. #}
{% macro offered(list_length) -%}
    2 * {{ list_length }}
{%- endmacro %}


{% macro neighbors_kept() %}30{% endmacro %}


{% macro reason_neighbors() %}6{% endmacro %}
