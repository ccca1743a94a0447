{# Each user's best unseen items, without visiting users × items. It adds CTEs that end in `picks`, and reads these:
     lists     rows of int_lists
     users     list_key, user_key, bias, rating_count, test_count
     ratings   user_key, item_key, rating, is_held_out
     scores    list_key, user_key, item_key, list_score: what a personal ranker offers #}
{% macro pick_items(has_scores) -%}
item_order as {{ gbe.streamed() }} (
    select * from {{ ref('gbe', 'int_item_order') }}
),

-- A user's best N lie within the first N + (number rated) places of a shared order.
first_pools as (
    select
        users.list_key,
        users.user_key,
        users.bias,
        lists.is_result,
        lists.list_length,
        lists.list_length + users.rating_count + users.test_count as reach,
        case
            when lists.is_by_count or lists.is_implicit or (lists.is_personal and users.rating_count = 0)
                then 'most rated'
            else 'best'
        end as pool
    from users
    inner join lists on users.list_key = lists.list_key
),

-- Only a user who may run out of liked items there needs the items with few ratings too.
pools as (
    select * from first_pools
    union all
    select users.list_key, users.user_key, users.bias, users.is_result, users.list_length, users.reach, 'few ratings'
    from first_pools as users
    inner join lists on users.list_key = lists.list_key
    left join item_order as furthest
        on users.list_key = furthest.list_key and users.pool = furthest.pool and users.reach = furthest.place
    where
        users.pool = 'best'
        and (
            furthest.place is null
            or {{ gbe.is_disliked(gbe.prediction('lists.global_mean', 'users.bias', 'furthest.bias'), 'lists') }}
        )
),

-- Two joins on a single key drop nearly all ratings cheaply.
within_reach as (
    select ratings.user_key, ratings.item_key, ratings.is_held_out
    from ratings
    inner join (
        select item_key, min(place) as place
        from item_order
        semi join (select distinct list_key, pool from pools) as used
            on item_order.list_key = used.list_key and item_order.pool = used.pool
        group by item_key
    ) as earliest on ratings.item_key = earliest.item_key
    inner join (select user_key, max(reach) as reach from pools group by user_key) as deepest
        on ratings.user_key = deepest.user_key
    where earliest.place <= deepest.reach
),

in_the_way as (
    select pools.list_key, pools.pool, pools.user_key, item_order.place
    from within_reach as seen
    inner join pools on seen.user_key = pools.user_key
    inner join item_order
        on pools.list_key = item_order.list_key and pools.pool = item_order.pool and seen.item_key = item_order.item_key
    where item_order.place <= pools.reach and (pools.is_result or not seen.is_held_out)
),

places as (
    select list_key, pool, user_key, bias, {{ gbe.one_to('depth') }} as place
    from (
        select pools.list_key, pools.pool, pools.user_key, pools.bias, pools.list_length + count(in_the_way.place) as depth
        from pools
        left join in_the_way
            on pools.list_key = in_the_way.list_key and pools.pool = in_the_way.pool and pools.user_key = in_the_way.user_key
        group by pools.list_key, pools.pool, pools.user_key, pools.bias, pools.list_length
    ) as depths
),
{% if has_scores %}
-- Someone who dislikes all that they rated has given no sign of what they would like.
personal as (
    select scores.*, users.bias as user_bias, item_order.bias as item_bias, item_order.item_id
    from scores
    inner join users on scores.list_key = users.list_key and scores.user_key = users.user_key
    inner join lists on scores.list_key = lists.list_key
    inner join (select user_key, max(rating) as rating from ratings where not is_held_out group by user_key) as favourites
        on scores.user_key = favourites.user_key
    inner join item_order on scores.list_key = item_order.list_key and scores.item_key = item_order.item_key
    where item_order.pool != 'most rated' and not {{ gbe.is_in_lower_half('favourites.rating', 'lists') }}
),
{% endif %}
candidates as (
    select
        places.list_key,
        places.user_key,
        item_order.item_key,
        places.bias as user_bias,
        item_order.bias as item_bias,
        cast(null as double) as list_score,
        cast(null as string) as item_id,
        places.pool = 'few ratings' as is_filler,
        places.place
    from places
    inner join item_order
        on places.list_key = item_order.list_key and places.pool = item_order.pool and places.place = item_order.place
    anti join in_the_way
        on
            places.list_key = in_the_way.list_key and places.pool = in_the_way.pool
            and places.user_key = in_the_way.user_key and places.place = in_the_way.place
    {%- if has_scores %}
    anti join personal
        on places.list_key = personal.list_key and places.user_key = personal.user_key and item_order.item_key = personal.item_key
    union all
    select list_key, user_key, item_key, user_bias, item_bias, list_score, item_id, false, 0
    from personal
    {%- endif %}
),

ranked as (
    select
        candidates.list_key,
        candidates.user_key,
        candidates.item_key,
        candidates.list_score,
        lists.list_length,
        row_number() over (
            partition by candidates.list_key, candidates.user_key
            order by
                {{ gbe.is_disliked(gbe.prediction('lists.global_mean', 'candidates.user_bias', 'candidates.item_bias'), 'lists') }},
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
    where place <= list_length
)
{%- endmacro %}
