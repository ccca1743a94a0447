-- How well each method's top N finds the held-out items that users rated highly.

{{ config(enabled=gbe.is_configured() and gbe.setting('gbe_compare')) }}
{% set top_n = gbe.setting('gbe_top_n') %}

-- Relevant: held out, and rated in the top quarter of the scale.
with relevant as (
    select
        ratings.user_key,
        ratings.item_key
    from {{ ref('gbe', 'int_fit_ratings') }} as ratings
    inner join {{ ref('gbe', 'int_fits') }} as fits on ratings.fit_key = fits.fit_key
    where ratings.is_held_out and ratings.rating >= fits.scale_low + (fits.scale_high - fits.scale_low) * 3 / 4
),

judged_users as (
    select
        user_key,
        count(*) as relevant_count
    from relevant
    group by user_key
),

ideal as (
    select
        rank,
        sum(1 / log2(rank + 1)) over (order by rank) as gain
    from (select {{ gbe.one_to(top_n) }} as rank) as ranks
),

listed as (
    select
        top_items.list_key,
        top_items.user_key,
        top_items.item_key,
        top_items.rank,
        judged_users.relevant_count,
        relevant.item_key is not null as is_hit
    from {{ ref('gbe', 'int_top_items') }} as top_items
    inner join judged_users on top_items.user_key = judged_users.user_key
    left join relevant on top_items.user_key = relevant.user_key and top_items.item_key = relevant.item_key
),

per_user as (
    select
        list_key,
        user_key,
        relevant_count,
        count(*) filter (where is_hit) as hits,
        sum(case when is_hit then 1 / log2(rank + 1) else 0 end) as gain
    from listed
    group by list_key, user_key, relevant_count
),

per_list as (
    select
        list_key,
        count(distinct item_key) as listed_items
    from listed
    group by list_key
)

select
    fits.dataset,
    lists.method,
    case when fits.fold = 0 then 'test' else 'cross_validation' end as split,
    count(distinct users.user_id) as user_count,
    avg(per_user.gain / ideal.gain) as ndcg,
    avg(per_user.hits / {{ top_n }}) as {{ gbe.identifier('precision') }},
    avg(per_user.hits / per_user.relevant_count) as recall,
    avg(per_list.listed_items / datasets.item_count) as coverage,
    count(distinct users.user_id) filter (where users.rating_count = 0) as cold_user_count
from per_user
inner join per_list on per_user.list_key = per_list.list_key
inner join ideal on least(per_user.relevant_count, {{ top_n }}) = ideal.rank
inner join {{ ref('gbe', 'int_lists') }} as lists on per_user.list_key = lists.list_key
inner join {{ ref('gbe', 'int_users') }} as users on per_user.user_key = users.user_key
inner join {{ ref('gbe', 'int_fits') }} as fits on lists.fit_key = fits.fit_key
inner join {{ ref('gbe', 'datasets') }} as datasets on fits.dataset = datasets.dataset
where not lists.is_result
group by all
