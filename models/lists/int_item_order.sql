-- A user's bias shifts all of that user's predictions alike, so every user shares one order of items: by item bias.
-- Items with few ratings have an order of their own, which only fills up a list.

with items as (
    select
        lists.list_key,
        items.item_key,
        items.item_id,
        items.bias,
        items.rating_count,
        items.has_enough_ratings
    from {{ ref('gbe', 'item_bias') }} as items
    inner join {{ ref('gbe', 'int_list_rules') }} as lists on items.dataset = lists.dataset
    where lists.is_result and items.is_eligible
    {% if gbe.judges_lists() %}
        union all
        select * from {{ ref('gbe', 'int_judged_items') }}
    {% endif %}
)

select
    list_key,
    case
        when has_enough_ratings then {{ gbe.order_key('list_key', 'best') }}
        else {{ gbe.order_key('list_key', 'few ratings') }}
    end as order_key,
    item_key,
    item_id,
    bias,
    cast(row_number() over (
        partition by list_key, has_enough_ratings order by {{ gbe.without_noise('bias') }} desc, item_id asc
    ) as int) as place
from items

union all

-- For lists by popularity, and for a user who gives a personal ranker nothing to start from.
select
    items.list_key,
    {{ gbe.order_key('items.list_key', 'most rated') }} as order_key,
    items.item_key,
    items.item_id,
    items.bias,
    cast(row_number() over (
        partition by items.list_key
        order by
            {{ gbe.is_disliked(gbe.prediction('lists.global_mean', 0, 'items.bias'), 'lists') }} asc,
            items.rating_count desc,
            items.item_id asc
    ) as int) as place
from items
inner join {{ ref('gbe', 'int_list_rules') }} as lists on items.list_key = lists.list_key
where lists.is_by_count or lists.is_personal or lists.is_implicit
