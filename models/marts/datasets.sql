-- What was read, and the settings that it was fitted with.

with users as (
    select
        fit_key,
        count(*) as user_count,
        sum(held_out_count) as test_count
    from {{ ref('gbe', 'int_users') }}
    group by fit_key
),

items as (
    select
        fit_key,
        count(*) as item_count,
        max(min_ratings) as min_ratings
    from {{ ref('gbe', 'int_items') }}
    group by fit_key
),

cells as (
    select
        dataset_key,
        sum(cell_count) as rated_count
    from {{ ref('gbe', 'stg_values') }}
    where not is_gap
    group by dataset_key
)

select
    overall.dataset,
    inputs.train_source,
    inputs.test_source,
    users.user_count,
    items.item_count,
    overall.rating_count as train_count,
    cast(users.test_count as bigint) as test_count,
    cast(users.user_count * items.item_count - overall.rating_count - users.test_count as bigint) as gap_count,
    cast(cells.rated_count - overall.rating_count - users.test_count as bigint) as merged_count,
    overall.scale_low,
    overall.scale_high,
    inputs.scale_low is not null as is_scale_declared,
    '{{ gbe.setting("gbe_method") }}' as method,
    {{ gbe.setting('gbe_compare') | lower }} as is_compared,
    {{ gbe.setting('gbe_top_n') }} as top_n,
    items.min_ratings,
    {% for side in ['user', 'item'] %}
        {{ 'damping.' ~ side ~ '_damping' if gbe.uses('regularized') else gbe.number(none) }} as {{ side }}_damping,
    {% endfor %}
    1 as format_version
from {{ ref('gbe', 'global_mean') }} as overall
inner join {{ ref('gbe', 'stg_datasets') }} as inputs on overall.fit_key = inputs.dataset_key
inner join cells on overall.fit_key = cells.dataset_key
inner join users on overall.fit_key = users.fit_key
inner join items on overall.fit_key = items.fit_key
{% if gbe.uses('regularized') %}
    inner join {{ ref('gbe', 'int_damping') }} as damping on overall.fit_key = damping.fit_key
{% endif %}
