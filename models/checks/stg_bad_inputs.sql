-- What is wrong with an input as a whole, or with its ids.

{{ config(materialized='ephemeral') }}

with ids as (
    select
        ids.*,
        datasets.ignores_case
    from {{ ref('gbe', 'stg_ids') }} as ids
    inner join {{ ref('gbe', 'stg_datasets') }} as datasets on ids.dataset_key = datasets.dataset_key
),

overlap as (
    select
        ids.dataset_key,
        bool_or(ids.is_in_train) as has_train,
        bool_or(ids.is_in_test) as has_test,
        bool_or(ids.is_in_train and ids.is_in_test) as matches_test,
        bool_or(catalog.title is not null) as matches_titles,
        bool_or(catalog.is_listed) as matches_eligible
    from ids
    left join {{ ref('gbe', 'stg_catalog') }} as catalog on ids.side = 'item' and ids.id_key = catalog.item_key
    group by ids.dataset_key
),

inputs as (
    select
        {% for fact in ['has_train', 'has_test', 'matches_test', 'matches_titles', 'matches_eligible'] %}
            coalesce(overlap.{{ fact }}, false) as {{ fact }},
        {% endfor %}
        datasets.*
    from {{ ref('gbe', 'stg_datasets') }} as datasets
    left join overlap on datasets.dataset_key = overlap.dataset_key
)

select
    dataset_key,
    has_train as is_test,
    'no_ratings' as problem,
    cast(null as string) as found
from inputs
where not has_train or (test_source is not null and not has_test)

{% for input in ['test', 'titles', 'eligible'] %}
    union all

    select
        dataset_key,
        false,
        'no_common_id',
        {{ input }}_source
    from inputs
    where
        has_train and {{ input }}_source is not null and not matches_{{ input }}
        {{ 'and has_test' if input == 'test' }}
{% endfor %}

union all

select
    cells.dataset_key,
    false,
    'one_sided_split',
    case when bool_and(cells.is_test) then 'before ' else 'from ' end || datasets.test_after
from {{ ref('gbe', 'stg_timed_ratings') }} as cells
inner join {{ ref('gbe', 'stg_datasets') }} as datasets on cells.dataset_key = datasets.dataset_key
where cells.rating is not null and datasets.test_after is not null
group by cells.dataset_key, datasets.test_after
having bool_and(cells.is_test) or not bool_or(cells.is_test)

union all

select
    dataset_key,
    false,
    'letter_case',
    'the ' || side || 's ''' || min(id) || ''' and ''' || max(id) || ''''
from ids
where ignores_case is null and last_spelling is not null
group by dataset_key, side, {{ gbe.caseless('id') }}
having count(*) > 1

union all

select
    min(dataset_key),
    false,
    'shared_key',
    'the ' || side || 's ''' || min(id) || ''' and ''' || max(last_spelling) || ''''
from ids
where last_spelling is not null
group by side, id_key
having
    count(*) > 1
    or bool_or(id != last_spelling and (
        not coalesce(ignores_case, false) or {{ gbe.caseless('id') }} != {{ gbe.caseless('last_spelling') }}
    ))

union all

select
    dataset_key,
    false,
    'shared_key',
    'the data sets ''' || min(dataset) || ''' and ''' || max(dataset) || ''''
from inputs
group by dataset_key
having count(*) > 1
