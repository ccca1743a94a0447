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
needs as (
    select
        users.*,
        users.order_key = {{ gbe.order_key('users.list_key', 'best') }} and fillers.place is not null and (
            furthest.place is null
            or (
                {{ gbe.is_disliked(gbe.prediction('lists.global_mean', 'users.bias', 'furthest.bias'), 'lists') }}
                and not {{ gbe.is_disliked(gbe.prediction('lists.global_mean', 'users.bias', 'fillers.bias'), 'lists') }}
            )
        ) as needs_fillers
    from first_orders as users
    inner join lists on users.list_key = lists.list_key
    left join item_order as furthest on users.order_key = furthest.order_key and users.reach = furthest.place
    left join (select * from item_order where place = 1) as fillers
        on {{ gbe.order_key('users.list_key', 'few ratings') }} = fillers.order_key
),

orders as (
    select * from needs
    union all
    select
        list_key, user_key, bias, is_result, pick_count, reach, {{ gbe.order_key('list_key', 'few ratings') }}, needs_fillers
    from needs
    where needs_fillers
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

-- An order stops at each item that the user has seen, and past the user's reach.
stops as (
    select orders.*, in_reach.place as stop
    from maybe_in_the_way as seen
    inner join orders on seen.user_key = orders.user_key
    inner join in_reach on orders.order_key = in_reach.order_key and seen.item_key = in_reach.item_key
    where in_reach.place <= orders.reach and (orders.is_result or not seen.is_held_out)
    union all
    select *, reach + 1 from orders
),

-- Between two stops lies a run of unseen items. Each of them moves up by the number of stops before it.
runs as {{ gbe.stored() }} (
    select
        *,
        lag(stop, 1, 0) over in_order as start,
        cast(row_number() over in_order - 1 as int) as skipped
    from stops
    window in_order as (partition by order_key, user_key order by stop)
),

{#- A personal ranker's items can come before those of any order. #}
{%- set is_mixed = 'true' if has_scores else 'needs_fillers' %}

candidates as (
    select
        unseen.list_key,
        unseen.user_key,
        unseen.item_key,
        {{ gbe.is_disliked(gbe.prediction('lists.global_mean', 'unseen.user_bias', 'unseen.item_bias'), 'lists') }} as is_disliked,
        cast(null as double) as list_score,
        cast(null as string) as item_id,
        unseen.order_key = {{ gbe.order_key('unseen.list_key', 'few ratings') }} as is_filler,
        unseen.place
    from ({{ gbe.unseen_items(is_mixed) }}) as unseen
    inner join lists on unseen.list_key = lists.list_key
    {%- if has_scores %}
    anti join personal
        on unseen.list_key = personal.list_key and unseen.user_key = personal.user_key and unseen.item_key = personal.item_key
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

-- A list that comes from one order is in order already.
picks as (
    select list_key, user_key, item_key, list_score, cast(place as int) as place
    from ranked
    where place <= pick_count
    {%- if not has_scores %}
    union all
    select list_key, user_key, item_key, null, place
    from ({{ gbe.unseen_items('not needs_fillers') }}) as unseen
    {%- endif %}
)
{%- endmacro %}


{# The items in those `runs` that meet a condition, each with its place among the user's unseen items of that order.
   The condition is no filter, because DuckDB would then expect few rows, and build its joins on the large side. #}
{% macro unseen_items(condition) -%}
        select
            steps.list_key, steps.order_key, steps.user_key, in_reach.item_key, steps.bias as user_bias, in_reach.bias as item_bias,
            in_reach.place - steps.skipped as place
        from (
            select *, {{ gbe.one_to('case when ' ~ condition ~ ' then least(stop - 1, pick_count + skipped) - start end') }} as step
            from runs
        ) as steps
        inner join in_reach on steps.order_key = in_reach.order_key and steps.start + steps.step = in_reach.place
{%- endmacro %}
