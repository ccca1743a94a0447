-- The lists to make for every user, and all that their rules need to know. Each data set has the list of its
-- results. A comparison adds one for each fit and ranker, which is judged on the held-out ratings.

{% set ranker, predictor = gbe.ranker(), gbe.predictor() %}

with users as (
    select
        dataset,
        {{ gbe.rating_floor() }} as min_ratings
    from {{ ref('gbe', 'user_bias') }}
    group by dataset
),

lists as (
    select
        cast(overall.dataset_key as bigint) as list_key,
        overall.dataset_key as fit_key,
        overall.dataset_key,
        true as is_result,
        {{ gbe.ranker_columns(ranker, predictor) }},
        overall.global_mean,
        overall.scale_low,
        overall.scale_high,
        users.min_ratings
    from {{ ref('gbe', 'global_mean') }} as overall
    inner join users on overall.dataset = users.dataset
    {% if gbe.judges_lists() %}
        union all
        select * from {{ ref('gbe', 'int_judged_lists') }}
    {% endif %}
)

select
    lists.*,
    datasets.dataset,
    datasets.is_implicit,
    coalesce(datasets.ignores_case, false) as ignores_case,
    datasets.eligible_source is not null as has_eligible_list,
    {{ gbe.setting('gbe_top_n') }} as list_length,
    {{ 'fits.mean_log_count' if gbe.needs_fits() else gbe.number(1) }} as mean_log_count,
    {{ gbe.damping('user', predictor, 'lists.dataset_key') }} as user_damping
from lists
inner join {{ ref('gbe', 'stg_datasets') }} as datasets on lists.dataset_key = datasets.dataset_key
{% if gbe.needs_fits() %}
    inner join {{ ref('gbe', 'int_fits') }} as fits on lists.fit_key = fits.fit_key
{% endif %}
