-- Each user's best items among those that they have not rated, with the prediction and the reason.
-- int_item_order sorts the items by their bias, and int_picks takes each user's first unseen ones.
-- A look-up needs `datasets` too, so selecting this model and its parents builds that.
-- depends_on: {{ ref('gbe', 'datasets') }}

{{ config(post_hook='{{ gbe.create_recommend_for() }}') }}
{% set predictor, is_personal = gbe.predictor(), gbe.ranker().personal %}
{% set term = predictor.term and 'terms.personal_term' %}
{% set prediction = gbe.prediction('lists.global_mean', 'users.bias', 'items.bias', term) %}

with lists as (
    select * from {{ ref('gbe', 'int_list_rules') }}
    where is_result
),

users as (
    select * from {{ ref('gbe', 'user_bias') }}
),

{% if is_personal %}
    ratings as (
        select
            *,
            split = 'test' as is_held_out
        from {{ ref('gbe', 'ratings') }}
    ),
{% endif %}

picks as {{ gbe.streamed() }} (
    select * from {{ ref('gbe', 'int_picks') }}
){{ ',' if is_personal }}

{% if is_personal %}
    {{ gbe.liked_neighbors() }}
{% endif %}

select
    lists.dataset,
    users.user_id,
    {{ gbe.final_rank('picks', prediction, 'lists', predictor) }} as rank,
    items.item_id,
    {{ prediction }} as prediction,
    {{ gbe.capped(prediction, 'lists') }} as prediction_capped,
    items.title,
    {{ gbe.explanation(prediction, is_personal) }}
from picks
inner join lists on picks.list_key = lists.list_key
inner join users on picks.user_key = users.user_key
inner join {{ ref('gbe', 'item_bias') }} as items on picks.item_key = items.item_key
{% if predictor.term %}
    left join {{ gbe.method_model(predictor.name, 'terms') }} as terms
        on picks.user_key = terms.user_key and picks.item_key = terms.item_key
{% endif %}
{% if is_personal %}
    left join liked on picks.user_key = liked.user_key and picks.item_key = liked.item_key
{% endif %}
{% if predictor.term %}
    qualify rank <= lists.list_length
{% endif %}
