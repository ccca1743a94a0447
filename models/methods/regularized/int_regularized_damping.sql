-- Damping is the variance of the noise over the variance of the true biases (empirical Bayes).
-- Both come from a short pilot fit to the training ratings.

{{ config(enabled=gbe.uses('regularized')) }}

with pilot as (
    select
        fit_key,
        global_mean,
        cast(5 as double) as user_damping,
        cast(5 as double) as item_damping
    from {{ ref('gbe', 'int_fits') }}
    where not is_implicit
),

{{ gbe.sweeps(2, 'pilot') }},

pilot_users as (
    {{ gbe.damped_biases('user', 'swept_items', 'pilot') }}
),

-- A pilot bias keeps this share of what its ratings say.
shares as (
    {% for side, biases in [('user', 'pilot_users'), ('item', 'swept_items')] %}
        {{ 'union all' if not loop.first }}
        select
            totals.fit_key,
            '{{ side }}' as side,
            biases.bias,
            totals.rating_count,
            totals.rating_count / (totals.rating_count + pilot.{{ side }}_damping) as kept
        from {{ ref('gbe', 'int_fit_' ~ side ~ 's') }} as totals
        inner join {{ biases }} as biases on totals.{{ side }}_key = biases.{{ side }}_key
        inner join pilot on totals.fit_key = pilot.fit_key
        where totals.rating_count > 0
    {% endfor %}
),

sides as (
    select
        fit_key,
        side,
        sum(bias * bias) as squared_biases,
        sum(kept * kept) as signal_weight,
        sum(kept * kept / rating_count) as noise_weight,
        sum(sum(kept)) over (partition by fit_key) as degrees_of_freedom
    from shares
    group by fit_key, side
),

residuals as (
    select
        ratings.fit_key,
        count(*) as rating_count,
        sum(power(ratings.rating - pilot.global_mean - users.bias - items.bias, 2)) as squared_residuals
    from {{ ref('gbe', 'int_fit_ratings') }} as ratings
    inner join pilot on ratings.fit_key = pilot.fit_key
    inner join pilot_users as users on ratings.user_key = users.user_key
    inner join swept_items as items on ratings.item_key = items.item_key
    where not ratings.is_held_out
    group by ratings.fit_key
),

variances as (
    select
        sides.fit_key,
        sides.side,
        residuals.squared_residuals / (residuals.rating_count - sides.degrees_of_freedom) as noise_variance,
        (sides.squared_biases - noise_variance * sides.noise_weight) / sides.signal_weight as bias_variance
    from sides
    inner join residuals on sides.fit_key = residuals.fit_key
),

-- Biases that vary no more than noise would get endless damping. They get 100.
estimates as (
    select
        fit_key,
        side,
        case
            when bias_variance > greatest(noise_variance / 100, 1e-20) then round(noise_variance / bias_variance, 4)
            else 100
        end as damping
    from variances
)

select
    pilot.fit_key,
    {% for side in ['user', 'item'] %}
        coalesce(
            {{ gbe.number(gbe.setting('gbe_' ~ side ~ '_damping')) }},
            max(estimates.damping) filter (where estimates.side = '{{ side }}')
        ) as {{ side }}_damping,
    {% endfor %}
    pilot.global_mean
from pilot
inner join estimates on pilot.fit_key = estimates.fit_key
group by pilot.fit_key, pilot.global_mean
