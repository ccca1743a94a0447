-- How much more generous than average each user is. For Param it is 3.50 - 3.93 = -0.43.

with totals as (
    select
        user_key,
        avg(rating) filter (where split = 'train') as mean_rating,
        count(*) filter (where split = 'train') as rating_count,
        count(*) filter (where split = 'test') as test_count
    from {{ ref('gbe', 'ratings') }}
    group by user_key
)

select
    overall.dataset,
    users.id as user_id,
    coalesce(totals.rating_count, 0) as rating_count,
    case when overall.global_mean is not null then totals.mean_rating end as mean_rating,
    {% if not gbe.fitted_biases('user') %}
        coalesce(totals.mean_rating, overall.global_mean) - overall.global_mean as bias,  -- 0 without a rating
    {% else %}
        fitted.bias,  -- Another method fits its own.
    {% endif %}
    totals.mean_rating - overall.global_mean as raw_bias,
    coalesce(totals.test_count, 0) as test_count,
    users.id_key as user_key
from {{ ref('gbe', 'stg_ids') }} as users
inner join {{ ref('gbe', 'global_mean') }} as overall on users.dataset_key = overall.dataset_key
left join totals on users.id_key = totals.user_key
{% if gbe.fitted_biases('user') %}
    left join {{ gbe.fitted_biases('user') }} as fitted on users.id_key = fitted.user_key
{% endif %}
where users.side = 'user'
