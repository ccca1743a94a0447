-- Each user's best N unseen items in each list, without visiting users × items.

{% set top_n = gbe.setting('gbe_top_n') %}
{{ gbe.build_in_batches('kept_count * ' ~ gbe.neighbors_kept()) if gbe.uses('item_knn') }}

-- A user's top N lies within the first N + (number rated) places, so no list reaches further than this.
with item_order as (
    select
        order_key,
        item_key,
        place
    from {{ ref('gbe', 'int_item_order') }}
    where place <= {{ top_n }} + (
        select max(users.rating_count + users.held_out_count) from {{ ref('gbe', 'int_users') }} as users
    )
),

users as (
    select
        lists.list_key,
        lists.method,
        lists.is_result,
        users.user_key,
        case when users.rating_count = 0 then lists.cold_order_key else lists.list_key end as order_key,
        users.rating_count + users.held_out_count as rated_count
    from {{ ref('gbe', 'int_lists') }} as lists
    inner join {{ ref('gbe', 'int_users') }} as users on lists.fit_key = users.fit_key
    where {{ gbe.in_batch('users.user_key') }}
),

seen as {{ gbe.streamed() }} (
    select
        users.list_key,
        users.order_key,
        users.rated_count,
        ratings.user_key,
        ratings.item_key
    from {{ ref('gbe', 'int_fit_ratings') }} as ratings
    inner join users on ratings.user_key = users.user_key
    where users.is_result or not ratings.is_held_out
),

-- Only the ratings within a user's own reach are in the way.
in_the_way as (
    select
        seen.list_key,
        seen.user_key,
        item_order.place
    from seen
    semi join item_order as in_reach on seen.item_key = in_reach.item_key  -- Drops most ratings cheaply.
    inner join item_order on seen.order_key = item_order.order_key and seen.item_key = item_order.item_key
    where item_order.place <= {{ top_n }} + seen.rated_count
),

depths as (
    select
        users.list_key,
        users.order_key,
        users.user_key,
        {{ top_n }} + count(in_the_way.place) as depth
    from users
    left join in_the_way on users.list_key = in_the_way.list_key and users.user_key = in_the_way.user_key
    group by users.list_key, users.order_key, users.user_key
),

places as (
    select
        list_key,
        order_key,
        user_key,
        {{ gbe.one_to('depth') }} as place
    from depths
),

{% if gbe.uses('item_knn') %}
    personal as (
        select
            users.list_key,
            scores.user_key,
            scores.item_key,
            scores.list_score,
            row_number() over (
                partition by users.list_key, scores.user_key order by scores.list_score desc, scores.item_key asc
            ) as personal_rank
        from {{ ref('gbe', 'int_knn_list_scores') }} as scores
        inner join users on scores.user_key = users.user_key and users.method = 'item_knn'
        anti join seen
            on users.list_key = seen.list_key and scores.user_key = seen.user_key and scores.item_key = seen.item_key
        where {{ gbe.in_batch('scores.user_key') }}
        qualify personal_rank <= {{ top_n }}
    ),
{% endif %}

candidates as (
    select
        places.list_key,
        places.user_key,
        item_order.item_key,
        places.place,
        cast(null as double) as list_score
    from places
    inner join item_order on places.order_key = item_order.order_key and places.place = item_order.place
    anti join in_the_way
        on
            places.list_key = in_the_way.list_key
            and places.user_key = in_the_way.user_key
            and places.place = in_the_way.place
    {% if gbe.uses('item_knn') %}
        anti join personal
            on
                places.list_key = personal.list_key
                and places.user_key = personal.user_key
                and item_order.item_key = personal.item_key
        union all
        select
            list_key,
            user_key,
            item_key,
            personal_rank - {{ top_n }} as place,  -- Ahead of the shared order, which only fills up.
            list_score
        from personal
    {% endif %}
)

select
    list_key,
    user_key,
    item_key,
    list_score,
    cast(row_number() over (partition by list_key, user_key order by place) as int) as rank
from candidates
qualify rank <= {{ top_n }}
