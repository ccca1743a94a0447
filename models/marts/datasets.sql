-- What was read, and the settings that it was fitted with.
-- It drops what only an earlier release built, so it waits for the views that read that.
-- depends_on: {{ ref('gbe', 'prediction_grid') }}

{{ config(pre_hook='{{ gbe.drop_retired_relations() }}') }}
{% set predictor = gbe.predictor() %}
{% set damped = ([predictor] + gbe.predictors()) | selectattr('biases') | first | default(predictor) %}

with users as (
    select
        dataset,
        count(*) as user_count,
        cast(sum(test_count) as bigint) as test_count
    from {{ ref('gbe', 'user_bias') }}
    group by dataset
),

items as (
    select
        dataset,
        count(*) as item_count,
        count(*) filter (where is_eligible) as eligible_count
    from {{ ref('gbe', 'item_bias') }}
    group by dataset
),

repeats as (
    select
        dataset_key,
        cast(sum(merged_count) as bigint) as merged_count
    from {{ ref('gbe', 'stg_repeats') }}
    group by dataset_key
)

select
    overall.dataset,
    inputs.train_source,
    inputs.test_source,
    users.user_count,
    items.item_count,
    overall.rating_count as train_count,
    users.test_count,
    users.user_count * items.item_count - overall.rating_count - users.test_count as gap_count,
    coalesce(repeats.merged_count, 0) as merged_count,
    overall.scale_low,
    overall.scale_high,
    inputs.scale_low is not null as is_scale_declared,
    '{{ gbe.setting("gbe_method") }}' as method,
    {{ gbe.setting('gbe_compare') | lower }} as is_compared,
    lists.list_length as top_n,
    lists.min_ratings,
    {{ gbe.damping('user', damped, 'overall.dataset_key') }} as user_damping,
    {{ gbe.damping('item', damped, 'overall.dataset_key') }} as item_damping,
    2 as format_version,
    inputs.is_implicit,
    '{{ predictor.label }}' as scored_as,
    lists.method as ranked_as,
    cast({{ gbe.text(predictor.term) if predictor.term else 'null' }} as string) as term_label,
    lists.is_personal,
    inputs.test_after,
    {{ gbe.fold_count() }} as fold_count,
    {% if gbe.needs_fits() %}
        (
            select max(fits.fold) from {{ ref('gbe', 'int_fits') }} as fits
            where fits.dataset_key = overall.dataset_key
        )
    {% else %}
        0
    {% endif %} as folds_scored,
    case when lists.has_eligible_list then items.eligible_count end as eligible_count
from {{ ref('gbe', 'global_mean') }} as overall
inner join {{ ref('gbe', 'stg_datasets') }} as inputs on overall.dataset_key = inputs.dataset_key
inner join {{ ref('gbe', 'int_list_rules') }} as lists on overall.dataset_key = lists.list_key
inner join users on overall.dataset = users.dataset
inner join items on overall.dataset = items.dataset
left join repeats on overall.dataset_key = repeats.dataset_key
