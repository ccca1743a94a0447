{# sum(similarity * residual) / (damping + sum(similarity)), over the most similar items that the user rated. #}
{% macro item_knn_term(cells, pair_filter='true') -%}
    {%- set nearest = gbe.setting('gbe_neighbors') -%}
    select
        cells.*,
        coalesce(
            {{ gbe.sum_of_top('pairs.similarity * rated.residual', 'pairs.similarity_order', nearest) }}
            / nullif({{ gbe.setting('gbe_neighbor_damping') }} + {{ gbe.sum_of_top('pairs.similarity', 'pairs.similarity_order', nearest) }}, 0),
            0
        ) as personal_term
    from {{ cells }} as cells
    left join {{ ref('gbe', 'int_item_knn_ratings') }} as rated on cells.user_key = rated.user_key
    left join {{ ref('gbe', 'int_item_knn_pairs') }} as pairs
        on cells.item_key = pairs.item_key and rated.item_key = pairs.other_key and pairs.similarity > 0 and {{ pair_filter }}
    group by all
{%- endmacro %}


{# One integer that sorts by a whole-numbered score, and ties by id. Engines keep a top N of that cheaply. #}
{% macro item_knn_order(score, position) -%}
    cast({{ score }} as bigint) * {{ 2 ** 23 }} - {{ position }}
{%- endmacro %}


{% macro item_knn_weights_kept() %}50{% endmacro %}
