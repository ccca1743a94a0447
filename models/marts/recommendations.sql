-- Each user's best items among those that they have not rated, with the prediction and the reason.

{% set is_personal = gbe.is_chosen('item_knn') %}

select
    overall.dataset,
    users.user_id,
    top_items.rank,
    items.item_id,
    overall.global_mean + users.bias + items.bias {{ '+ terms.neighbor_term' if is_personal }} as prediction,
    {{ gbe.capped('prediction', 'overall') }} as prediction_capped,
    items.title,
    case
        {% if is_personal %}
            when liked.item_id is not null then 'because you rated ' || coalesce(liked.title, liked.item_id)
            when top_items.list_score is not null then 'often rated with your items'
            when users.rating_count = 0 then 'rated by many'
        {% endif %}
        when not items.has_enough_ratings then 'too few ratings: fills the list'
        when {{ gbe.for_ranking('items.bias') }} > 0 then 'rated above average'
        when {{ gbe.for_ranking('items.bias') }} = 0 then 'rated average'
        else 'the best that is left'
    end as reason,
    top_items.list_score,
    top_items.list_score is null {{ 'and users.rating_count > 0' if is_personal }}
    and {{ gbe.for_ranking('items.bias') }} < 0 as is_poor_pick
from {{ ref('gbe', 'int_top_items') }} as top_items
inner join {{ ref('gbe', 'int_lists') }} as lists on top_items.list_key = lists.list_key
inner join {{ ref('gbe', 'global_mean') }} as overall on lists.fit_key = overall.fit_key
inner join {{ ref('gbe', 'user_bias') }} as users on top_items.user_key = users.user_key
inner join {{ ref('gbe', 'item_bias') }} as items on top_items.item_key = items.item_key
{% if is_personal %}
    inner join {{ ref('gbe', 'int_knn_terms') }} as terms
        on top_items.user_key = terms.user_key and top_items.item_key = terms.item_key
    left join {{ ref('gbe', 'int_knn_reasons') }} as reasons
        on top_items.user_key = reasons.user_key and top_items.item_key = reasons.item_key
    left join {{ ref('gbe', 'item_bias') }} as liked on reasons.because_key = liked.item_key
{% endif %}
where lists.is_result
