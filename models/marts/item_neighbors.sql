-- The items that go best with each item. It has rows when a personal ranker is built.

{% set ranker = gbe.neighbor_ranker() %}

{% if ranker %}
    select
        items.dataset,
        items.item_id,
        pairs.rank,
        neighbors.item_id as neighbor_id,
        pairs.shared_count,
        pairs.strength,
        pairs.similarity,
        items.title,
        neighbors.title as neighbor_title
    from {{ gbe.method_model(ranker.name, 'neighbors') }} as pairs
    inner join {{ ref('gbe', 'item_bias') }} as items on pairs.item_key = items.item_key
    inner join {{ ref('gbe', 'item_bias') }} as neighbors on pairs.neighbor_key = neighbors.item_key
{% else %}
    -- depends_on: {{ ref('gbe', 'int_checked_ratings') }}
    {{ gbe.no_rows({
        'dataset': 'string', 'item_id': 'string', 'rank': 'int', 'neighbor_id': 'string', 'shared_count': 'int',
        'strength': 'double', 'similarity': 'double', 'title': 'string', 'neighbor_title': 'string',
    }) }}
{% endif %}
