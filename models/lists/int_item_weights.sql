-- What liking one item adds to the list score of another, under the chosen ranker. Empty if that is not personal.

{% set ranker = gbe.ranker() %}

{% if ranker.personal %}
    select
        weights.item_key,
        weights.other_key,
        voters.position,
        others.position as other_position,
        weights.weight,
        -- Only a near neighbour is given as a reason.
        weights.weight > 0 and coalesce(neighbors.rank <= {{ gbe.reason_neighbors() }}, false) as is_reason
    from {{ gbe.method_model(ranker.name, 'weights') }} as weights
    inner join {{ ref('gbe', 'item_bias') }} as items on weights.other_key = items.item_key
    inner join {{ ref('gbe', 'int_fit_items') }} as voters on weights.item_key = voters.item_key
    inner join {{ ref('gbe', 'int_fit_items') }} as others on weights.other_key = others.item_key
    left join {{ gbe.method_model(ranker.name, 'neighbors') }} as neighbors
        on weights.other_key = neighbors.item_key and weights.item_key = neighbors.neighbor_key
    where items.is_eligible
{% else %}
    -- depends_on: {{ ref('gbe', 'int_checked_ratings') }}
    {{ gbe.no_rows({
        'item_key': 'bigint', 'other_key': 'bigint', 'position': 'int', 'other_position': 'int',
        'weight': 'double', 'is_reason': 'boolean',
    }) }}
{% endif %}
