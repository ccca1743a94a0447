{% macro neighbor_term(user_key, item_key) -%}
    coalesce((
        -- sum(similarity * residual) / (damping + sum(similarity)), over the user's most similar items
        select sum(nearest.similarity * nearest.residual) / ({{ gbe.setting('gbe_neighbor_damping') }} + sum(nearest.similarity))
        from (
            select
                pairs.similarity,
                rated.residual
            from {{ ref('gbe', 'int_knn_ratings') }} as rated
            inner join {{ ref('gbe', 'int_knn_pairs') }} as pairs on rated.item_key = pairs.neighbor_key
            where rated.user_key = {{ user_key }} and pairs.item_key = {{ item_key }} and pairs.similarity > 0
            order by pairs.similarity desc, pairs.neighbor_key asc
            limit {{ gbe.setting('gbe_neighbors') }}
        ) as nearest
    ), 0)
{%- endmacro %}
