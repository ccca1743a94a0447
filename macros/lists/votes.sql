{# list score = sum(liking * weight), over the items that a user rated. Returns each user's best unseen items.
   `likings` has user_key, item_key and liking, `weights` is shaped like int_item_weights, and `seen` has both keys. #}
{% macro best_scored(likings, weights, seen, count) -%}
    select votes.user_key, votes.item_key, votes.list_score
    from (
        select
            likings.user_key,
            weights.other_key as item_key,
            min(weights.other_position) as position,
            sum(likings.liking * weights.weight) as list_score
        from {{ likings }} as likings
        inner join {{ weights }} as weights on likings.item_key = weights.item_key
        where likings.liking > 0
        group by likings.user_key, weights.other_key
    ) as votes
    anti join {{ seen }} as seen on votes.user_key = seen.user_key and votes.item_key = seen.item_key
    where votes.list_score > 0
    qualify row_number() over (partition by votes.user_key order by votes.list_score desc, votes.position asc) <= {{ count }}
{%- endmacro %}


{# For each personal pick, the near neighbour that the user liked and that voted most for it. Liked: above the
   middle of the scale, and no lower than their own mean. It adds CTEs that end in `liked`, and reads
   lists, users, ratings and picks. #}
{% macro liked_neighbors() -%}
    near as {{ gbe.stored() }} (
        select picks.list_key, picks.user_key, picks.item_key, weights.item_key as liked_key, weights.position, weights.weight
        from picks
        inner join {{ ref('gbe', 'int_item_weights') }} as weights on picks.item_key = weights.other_key
        where picks.list_score is not null and weights.is_reason
    ),

    votes as (
        select near.user_key, near.item_key, near.liked_key
        from near
        inner join ratings on near.user_key = ratings.user_key and near.liked_key = ratings.item_key
        inner join users on near.user_key = users.user_key
        inner join lists on near.list_key = lists.list_key
        where
            not ratings.is_held_out
            and (lists.is_implicit or (ratings.rating > {{ gbe.middle('lists') }} and ratings.rating > users.mean_rating - 1e-9))
        qualify row_number() over (
            partition by near.user_key, near.item_key
            order by {{ gbe.liking('ratings.rating', 'lists') }} * near.weight desc, near.position asc
        ) = 1
    ),

    liked as (
        select votes.user_key, votes.item_key, coalesce(items.title, items.item_id) as name
        from votes
        inner join {{ ref('gbe', 'item_bias') }} as items on votes.liked_key = items.item_key
    )
{%- endmacro %}


{# The columns reason and is_poor_pick, from the tables picks, lists, users, items and liked. #}
{% macro explanation(prediction, has_scores) -%}
    case
        {%- if has_scores %}
        when lists.is_personal and {{ gbe.is_in_lower_half(prediction, 'lists') }} then 'the best that is left'
        when picks.list_score is not null
            then case
                when lists.is_implicit then coalesce('because you had ' || liked.name, 'often had with your items')
                else coalesce('because you rated ' || liked.name, 'often rated with your items')
            end
        {%- endif %}
        when lists.is_implicit then 'had by many'
        when lists.is_by_count or (lists.is_personal and users.rating_count = 0) then 'rated by many'
        when not items.has_enough_ratings then 'too few ratings: fills the list'
        when items.bias > 5e-10 then 'rated above average'
        when items.bias >= -5e-10 then 'rated average'
        else 'the best that is left'
    end as reason,
    picks.list_score,
    coalesce({{ prediction }} < lists.global_mean + users.bias - 5e-10, false)
    or {{ gbe.is_in_lower_half(prediction, 'lists') }} as is_poor_pick
{%- endmacro %}
