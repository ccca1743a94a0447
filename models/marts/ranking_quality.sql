-- How well each ranker's lists find the relevant held-out items. It has rows after a comparison, and for clicks.

{% set top_n = gbe.setting('gbe_top_n') %}

{% if gbe.judges_lists() %}
    with ideal as (
        select
            rank,
            sum(1 / log2(rank + 1)) over (order by rank) as gain
        from (select {{ gbe.one_to(top_n) }} as rank) as ranks
    ),

    found as (
        select
            list_key,
            user_key,
            relevant_count,
            count(*) filter (where is_hit) as hits,
            sum(case when is_hit then 1 / log2(rank + 1) else 0 end) as gain
        from {{ ref('gbe', 'int_judged_picks') }}
        group by list_key, user_key, relevant_count
    ),

    variety as (
        select
            list_key,
            count(distinct item_key) as listed_items
        from {{ ref('gbe', 'int_judged_picks') }}
        group by list_key
    ),

    per_user as (
        select
            lists.dataset,
            lists.method,
            lists.list_key,
            case when lists.fit_key = lists.dataset_key then 'test' else 'cross_validation' end as split,
            users.user_key,
            users.user_id,
            users.rating_count = 0 as is_cold,
            found.gain / ideal.gain as ndcg,
            found.hits / {{ top_n }} as hit_share,
            found.hits / found.relevant_count as recall,
            variety.listed_items / datasets.item_count as coverage
        from found
        inner join variety on found.list_key = variety.list_key
        inner join ideal on least(found.relevant_count, {{ top_n }}) = ideal.rank
        inner join {{ ref('gbe', 'int_list_rules') }} as lists on found.list_key = lists.list_key
        inner join {{ ref('gbe', 'int_fit_users') }} as users on found.user_key = users.user_key
        inner join {{ ref('gbe', 'datasets') }} as datasets on lists.dataset = datasets.dataset
    ),

    means as (
        select
            dataset,
            method,
            {{ gbe.without_noise('avg(ndcg)') }} as ndcg,
            min(list_key) as list_key
        from per_user
        group by dataset, method
    ),

    best as (
        select *
        from means as rankers
        qualify row_number() over (partition by dataset order by ndcg desc, list_key asc) = 1
    )

    select
        users.dataset,
        users.method,
        users.split,
        count(distinct users.user_id) as user_count,
        avg(users.ndcg) as ndcg,
        avg(users.hit_share) as {{ gbe.identifier('precision') }},
        avg(users.recall) as recall,
        avg(users.coverage) as coverage,
        count(distinct users.user_id) filter (where users.is_cold) as cold_user_count,
        best.method as best_method,
        stddev_samp(users.ndcg - under_best.ndcg) / sqrt(count(*)) as standard_error
    from per_user as users
    inner join best on users.dataset = best.dataset
    inner join per_user as under_best on users.user_key = under_best.user_key and best.method = under_best.method
    group by users.dataset, users.method, users.split, best.method
{% else %}
    -- depends_on: {{ ref('gbe', 'int_checked_ratings') }}
    {{ gbe.no_rows({
        'dataset': 'string', 'method': 'string', 'split': 'string', 'user_count': 'bigint',
        'ndcg': 'double', 'precision': 'double', 'recall': 'double', 'coverage': 'double',
        'cold_user_count': 'bigint', 'best_method': 'string', 'standard_error': 'double',
    }) }}
{% endif %}
