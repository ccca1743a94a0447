-- A user's bias shifts all of that user's predictions alike, so every user shares one order of items.

with orders as (
    select
        list_key as order_key,
        fit_key,
        method
    from {{ ref('gbe', 'int_lists') }}
    union all
    select
        cold_order_key as order_key,
        fit_key,
        'popularity' as method
    from {{ ref('gbe', 'int_lists') }}
    where cold_order_key != list_key
),

scores as (
    select
        item_key,
        'popularity' as method,
        rating_count as score
    from {{ ref('gbe', 'int_items') }}
    {% for method in gbe.methods() %}
        union all
        select
            item_key,
            '{{ method }}' as method,
            bias as score
        from {{ gbe.biases('item', method) }}
    {% endfor %}
)

select
    orders.order_key,
    items.item_key,
    cast(row_number() over (
        partition by orders.order_key
        order by
            items.rating_count >= items.min_ratings desc,
            {{ gbe.for_ranking('scores.score') }} desc,
            items.item_key asc  -- Keys follow the ids.
    ) as int) as place
from orders
inner join {{ ref('gbe', 'int_items') }} as items on orders.fit_key = items.fit_key
inner join scores on items.item_key = scores.item_key and orders.method = scores.method
