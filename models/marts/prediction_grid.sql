-- A prediction for every user and item. As a view, it computes only the cells that a query asks for.

{{ config(materialized='view') }}
{% set is_personal = gbe.is_chosen('item_knn') %}

with cells as (
    select
        overall.dataset,
        users.user_id,
        items.item_id,
        known.rating,
        overall.global_mean,
        users.bias as user_bias,
        items.bias as item_bias,
        {{ gbe.neighbor_term() if is_personal else gbe.number(0) }} as neighbor_term,
        case when known.is_test then 'test' when not known.is_test then 'train' end as split,
        users.rating_count = 0 or items.rating_count = 0 as is_fallback,
        items.title,
        overall.scale_low,
        overall.scale_high
    from {{ ref('gbe', 'global_mean') }} as overall
    inner join {{ ref('gbe', 'user_bias') }} as users on overall.dataset = users.dataset
    inner join {{ ref('gbe', 'item_bias') }} as items on overall.dataset = items.dataset
    left join
        {{ ref('gbe', 'int_ratings') }} as known
        on users.user_key = known.user_key and items.item_key = known.item_key
    {% if is_personal %}
        {{ gbe.join_neighbors('users.user_key', 'items.item_key') }}
        group by all
    {% endif %}
)

select
    dataset,
    user_id,
    item_id,
    rating,
    global_mean,
    user_bias,
    item_bias,
    global_mean + user_bias + item_bias + neighbor_term as prediction,
    {{ gbe.capped('prediction', 'cells') }} as prediction_capped,
    neighbor_term,
    split,
    is_fallback,
    title
from cells
