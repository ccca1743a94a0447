-- Where the model is weak on this data.

{% set few = 5 %}

-- A cell passes the top of the scale when its item's bias exceeds the room that its user has left.
-- With items and users on one sorted line, a running count finds all such cells without the grid.
with one_line as (
    select
        dataset,
        'item' as kind,
        {{ gbe.without_noise('bias') }} as point
    from {{ ref('gbe', 'item_bias') }}
    {% for side in ['low', 'high'] %}
        union all
        select
            users.dataset,
            '{{ side }}' as kind,
            {{ gbe.without_noise('overall.scale_' ~ side ~ ' - overall.global_mean - users.bias') }} as point
        from {{ ref('gbe', 'user_bias') }} as users
        inner join {{ ref('gbe', 'global_mean') }} as overall on users.dataset = overall.dataset
    {% endfor %}
),

passed as (
    select
        dataset,
        kind,
        -- At a tie the kinds sort high, item, low: a prediction right on the edge is not capped.
        count(case when kind = 'item' then 1 end) over (
            partition by dataset order by point desc, kind asc rows unbounded preceding
        ) as items_above
    from one_line
),

capped as (
    select
        passed.dataset,
        sum(passed.items_above) filter (where passed.kind = 'high') as above_scale_count,
        sum(datasets.item_count - passed.items_above) filter (where passed.kind = 'low') as below_scale_count
    from passed
    inner join {{ ref('gbe', 'datasets') }} as datasets on passed.dataset = datasets.dataset
    group by passed.dataset
),

{% for side in ['user', 'item'] %}
    {{ side }}s as (
        select
            dataset,
            count(*) filter (where rating_count < {{ few }}) as thin_count,
            count(*) filter (where rating_count = 0) as cold_count
        from {{ ref('gbe', side ~ '_bias') }}
        group by dataset
    ),
{% endfor %}

first_picks as (
    select
        dataset,
        count(*) as users_with_a_pick,
        count(distinct item_id) as first_pick_count,
        count(*) filter (where is_poor_pick) as poor_pick_count
    from {{ ref('gbe', 'recommendations') }}
    where rank = 1
    group by dataset
)

select
    capped.dataset,
    case when not datasets.is_implicit then cast(capped.above_scale_count as bigint) end as above_scale_count,
    case when not datasets.is_implicit then cast(capped.below_scale_count as bigint) end as below_scale_count,
    coalesce(first_picks.users_with_a_pick, 0) as users_with_a_pick,
    coalesce(first_picks.first_pick_count, 0) as first_pick_count,
    coalesce(first_picks.poor_pick_count, 0) as poor_pick_count,
    {{ few }} as thin_below,
    users.thin_count as thin_user_count,
    items.thin_count as thin_item_count,
    users.cold_count as cold_user_count,
    items.cold_count as cold_item_count
from capped
inner join {{ ref('gbe', 'datasets') }} as datasets on capped.dataset = datasets.dataset
inner join users on capped.dataset = users.dataset
inner join items on capped.dataset = items.dataset
left join first_picks on capped.dataset = first_picks.dataset
