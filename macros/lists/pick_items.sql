{# Each user's best unseen items, without visiting users × items. It adds CTEs that end in `picks`, and reads these:
     lists     rows of int_list_rules
     users     list_key, user_key, bias, rating_count, test_count
     ratings   user_key, item_key, rating, is_held_out
     scores    list_key, user_key, item_key, list_score: what a personal ranker offers #}
{% macro pick_items(has_scores) -%}
item_order as {{ gbe.streamed() }} (
    select * from {{ ref('gbe', 'int_item_order') }}
),
{% if has_scores %}
-- Someone who dislikes all that they rated has given no sign of what they would like.
personal as (
    select
        scores.*,
        item_order.item_id,
        {{ gbe.is_disliked(gbe.prediction('lists.global_mean', 'users.bias', 'item_order.bias'), 'lists') }} as is_disliked
    from scores
    inner join users on scores.list_key = users.list_key and scores.user_key = users.user_key
    inner join lists on scores.list_key = lists.list_key
    inner join (select user_key, max(rating) as rating from ratings where not is_held_out group by user_key) as favourites
        on scores.user_key = favourites.user_key
    inner join item_order on scores.list_key = item_order.list_key and scores.item_key = item_order.item_key
    where
        item_order.order_key != {{ gbe.order_key('scores.list_key', 'most rated') }}
        and not {{ gbe.is_in_lower_half('favourites.rating', 'lists') }}
),
{% endif %}
-- A user's best N lie within the first N + (number rated) places of a shared order.
first_orders as (
    select
        users.list_key,
        users.user_key,
        users.bias,
        lists.is_result,
        lists.pick_count,
        cast(lists.pick_count + users.rating_count + users.test_count as int) as reach,
        case
            when lists.is_by_count or lists.is_implicit or (lists.is_personal and users.rating_count = 0)
                then {{ gbe.order_key('users.list_key', 'most rated') }}
            else {{ gbe.order_key('users.list_key', 'best') }}
        end as order_key
    from users
    inner join lists on users.list_key = lists.list_key
    {%- if has_scores %}
    left join (
        select list_key, user_key, count(*) as liked_count from personal where not is_disliked group by list_key, user_key
    ) as offered on users.list_key = offered.list_key and users.user_key = offered.user_key
    where coalesce(offered.liked_count, 0) < lists.pick_count
    {%- endif %}
),

-- Only a user who may run out of liked items there needs the items with few ratings too.
orders as (
    select * from first_orders
    union all
    select
        users.list_key, users.user_key, users.bias, users.is_result, users.pick_count, users.reach,
        {{ gbe.order_key('users.list_key', 'few ratings') }}
    from first_orders as users
    inner join lists on users.list_key = lists.list_key
    left join item_order as furthest on users.order_key = furthest.order_key and users.reach = furthest.place
    where
        users.order_key = {{ gbe.order_key('users.list_key', 'best') }}
        and (
            furthest.place is null
            or {{ gbe.is_disliked(gbe.prediction('lists.global_mean', 'users.bias', 'furthest.bias'), 'lists') }}
        )
),

in_reach as (
    select item_order.order_key, item_order.item_key, item_order.bias, item_order.place
    from item_order
    inner join (select order_key, max(reach) as reach from orders group by order_key) as deepest
        on item_order.order_key = deepest.order_key
    where item_order.place <= deepest.reach
),

-- Two joins on a single key drop nearly all ratings cheaply.
maybe_in_the_way as {{ gbe.stored() }} (
    select ratings.user_key, ratings.item_key, ratings.is_held_out
    from ratings
    inner join (select item_key, min(place) as place from in_reach group by item_key) as earliest
        on ratings.item_key = earliest.item_key
    inner join (select user_key, max(reach) as reach from orders group by user_key) as deepest
        on ratings.user_key = deepest.user_key
    where earliest.place <= deepest.reach
),

in_the_way as (
    select orders.order_key, orders.user_key, in_reach.place
    from maybe_in_the_way as seen
    inner join orders on seen.user_key = orders.user_key
    inner join in_reach on orders.order_key = in_reach.order_key and seen.item_key = in_reach.item_key
    where in_reach.place <= orders.reach and (orders.is_result or not seen.is_held_out)
),

places as (
    select
        orders.list_key,
        orders.order_key,
        orders.user_key,
        orders.bias,
        {{ gbe.one_to('orders.pick_count + coalesce(taken.place_count, 0)') }} as place
    from orders
    left join (select order_key, user_key, count(*) as place_count from in_the_way group by order_key, user_key) as taken
        on orders.order_key = taken.order_key and orders.user_key = taken.user_key
),

candidates as (
    select
        places.list_key,
        places.user_key,
        in_reach.item_key,
        {{ gbe.is_disliked(gbe.prediction('lists.global_mean', 'places.bias', 'in_reach.bias'), 'lists') }} as is_disliked,
        cast(null as double) as list_score,
        cast(null as string) as item_id,
        places.order_key = {{ gbe.order_key('places.list_key', 'few ratings') }} as is_filler,
        in_reach.place
    from places
    inner join lists on places.list_key = lists.list_key
    inner join in_reach on places.order_key = in_reach.order_key and places.place = in_reach.place
    anti join in_the_way
        on places.order_key = in_the_way.order_key and places.user_key = in_the_way.user_key and places.place = in_the_way.place
    {%- if has_scores %}
    anti join personal
        on places.list_key = personal.list_key and places.user_key = personal.user_key and in_reach.item_key = personal.item_key
    union all
    select list_key, user_key, item_key, is_disliked, list_score, item_id, false, 0
    from personal
    {%- endif %}
),

ranked as (
    select
        candidates.list_key,
        candidates.user_key,
        candidates.item_key,
        candidates.list_score,
        lists.pick_count,
        row_number() over (
            partition by candidates.list_key, candidates.user_key
            order by
                candidates.is_disliked,
                {%- if has_scores %}
                candidates.list_score desc nulls last,
                candidates.item_id,
                {%- endif %}
                candidates.is_filler,
                candidates.place
        ) as place
    from candidates
    inner join lists on candidates.list_key = lists.list_key
),

picks as (
    select list_key, user_key, item_key, list_score, cast(place as int) as place
    from ranked
    where place <= pick_count
)
{%- endmacro %}
