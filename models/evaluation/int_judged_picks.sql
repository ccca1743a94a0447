-- Each item on a judged list, with its rank and whether it is relevant. So is a held-out click, and a held-out rating
-- in the top quarter of the scale. Only users with a relevant item are judged.

{{ config(enabled=gbe.judges_lists()) }}

with relevant as (
    select
        ratings.user_key,
        ratings.item_key
    from {{ ref('gbe', 'int_fit_ratings') }} as ratings
    inner join {{ ref('gbe', 'int_fits') }} as fits on ratings.fit_key = fits.fit_key
    where
        ratings.is_held_out
        and (fits.is_implicit or ratings.rating >= fits.scale_low + (fits.scale_high - fits.scale_low) * 3 / 4)
),

judged_users as (
    select
        user_key,
        count(*) as relevant_count
    from relevant
    group by user_key
),

ranked as (
    {% for ranker in gbe.judged_rankers() %}
        {% set predictor = ranker.predictor %}
        {% set prediction = gbe.fitted_prediction(predictor, 'lists.global_mean') %}
        {{ 'union all' if not loop.first }}
        select
            picks.list_key,
            picks.user_key,
            picks.item_key,
            {{ gbe.final_rank('picks', prediction, 'lists', predictor) }} as rank
        from {{ ref('gbe', 'int_picks') }} as picks
        inner join {{ ref('gbe', 'int_list_rules') }} as lists on picks.list_key = lists.list_key
        {{ gbe.join_fitted(predictor, 'picks') if predictor.term }}
        where not lists.is_result and lists.ranker = '{{ ranker.name }}'
    {% endfor %}
)

select
    ranked.*,
    judged_users.relevant_count,
    relevant.item_key is not null as is_hit
from ranked
inner join judged_users on ranked.user_key = judged_users.user_key
left join relevant on ranked.user_key = relevant.user_key and ranked.item_key = relevant.item_key
where ranked.rank <= {{ gbe.setting('gbe_top_n') }}
