-- The top-N lists to make for every user. The results leave out all that a user rated.
-- A list that is judged leaves out only the training ratings, so it can find the held-out ones.

with lists as (
    select
        fit_key,
        '{{ gbe.setting("gbe_method") }}' as method,
        true as is_result
    from {{ ref('gbe', 'int_fits') }}
    where fold = 0

    {% for method in ['popularity'] + gbe.methods() if gbe.setting('gbe_compare') %}
        union all
        select distinct
            fit_key,
            '{{ method }}' as method,
            false as is_result
        from {{ ref('gbe', 'int_users') }}
        where held_out_count > 0
    {% endfor %}
)

select
    cast(row_number() over (order by fit_key, method, is_result) as int) as list_key,
    fit_key,
    method,
    is_result,
    -- With no rating to start from, item_knn offers what most people rate: an item order of its own.
    case when method = 'item_knn' then -list_key else list_key end as cold_order_key
from lists
