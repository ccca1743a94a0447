{% macro neighbors_kept() %}30{% endmacro %}


{% macro neighbor_term() -%}
    {%- set nearest = gbe.setting('gbe_neighbors') -%}
    -- sum(similarity * residual) / (damping + sum(similarity)), over the {{ nearest }} most similar rated items
    coalesce(
        {{ gbe.sum_of_first('pairs.similarity * rated.residual', 'pairs.similarity_rank', nearest) }}
        / nullif({{ gbe.setting('gbe_neighbor_damping') }} + {{ gbe.sum_of_first('pairs.similarity', 'pairs.similarity_rank', nearest) }}, 0),
        0
    )
{%- endmacro %}


{% macro join_neighbors(user_key, item_key) -%}
    left join {{ ref('gbe', 'int_knn_ratings') }} as rated on {{ user_key }} = rated.user_key
    left join {{ ref('gbe', 'int_knn_pairs') }} as pairs
        on {{ item_key }} = pairs.item_key and rated.item_key = pairs.neighbor_key and pairs.similarity > 0
{%- endmacro %}
