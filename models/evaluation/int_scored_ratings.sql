-- Each known rating beside each predictor's uncapped prediction of it.

{{ config(materialized='view') }}
{% set has_fits = gbe.needs_fits() %}
{% set predictors = gbe.predictors() %}

with fits as (
    {% if has_fits %}
        select * from {{ ref('gbe', 'int_fits') }}
    {% else %}
        select
            *,
            dataset_key as fit_key,
            0 as fold
        from {{ ref('gbe', 'global_mean') }}
    {% endif %}
),

ratings as (
    {% if has_fits %}
        select * from {{ ref('gbe', 'int_fit_ratings') }}
    {% else %}
        select
            *,
            dataset_key as fit_key,
            split = 'test' as is_held_out
        from {{ ref('gbe', 'ratings') }}
    {% endif %}
),

-- No join may follow this step. Then DuckDB streams it to both of its readers, and stores nothing.
cells as (
    select
        fits.dataset_key,
        fits.fold,
        fits.global_mean,
        fits.scale_low,
        fits.scale_high,
        fits.rating_count,
        {% for side in ['user', 'item'] %}
            {{ side }}s.{{ side }}_id,
            {{ side }}s.rating_count as {{ side }}_count,
            coalesce({{ side }}s.raw_bias, 0) as {{ side }}_bias,
        {% endfor %}
        {% for predictor in predictors[1:] %}
            {{ gbe.fitted_prediction(predictor, 'fits.global_mean') }} as {{ predictor.name }},
        {% endfor %}
        ratings.is_held_out,
        ratings.rating
    from ratings
    inner join fits on ratings.fit_key = fits.fit_key
    inner join {{ ref('gbe', 'int_fit_users' if has_fits else 'user_bias') }} as users
        on ratings.user_key = users.user_key
    inner join {{ ref('gbe', 'int_fit_items' if has_fits else 'item_bias') }} as items
        on ratings.item_key = items.item_key
    {% for predictor in predictors[1:] %}
        {{ gbe.join_fitted(predictor, 'ratings', 'inner') }}
    {% endfor %}
    where fits.global_mean is not null {{ 'and (fits.fold = 0 or ratings.is_held_out)' if has_fits }}
),

-- Leave-one-out needs no refit: a mean of n ratings without r is mean + (mean - r) / (n - 1).
left_out as (
    select
        *,
        {% for side in ['user', 'item'] %}
            global_mean + {{ side }}_bias + (global_mean + {{ side }}_bias - rating) / nullif({{ side }}_count - 1, 0)
                as {{ side }}_mean_of_others,
        {% endfor %}
        global_mean + (global_mean - rating) / (rating_count - 1) as mean_of_others
    from cells
    where not is_held_out and rating_count > 1
)

select
    dataset_key,
    case when fold > 0 then 'cross_validation' when is_held_out then 'test' else 'train' end as split,
    fold,
    user_id,
    item_id,
    rating,
    scale_low,
    scale_high,
    user_count = 0 or item_count = 0 as is_cold,
    global_mean,
    {% for predictor in predictors[1:] %}
        {{ predictor.name }},
    {% endfor %}
    {{ gbe.prediction('global_mean', 'user_bias', 'item_bias') }} as baseline
from cells

union all

select
    dataset_key,
    'leave_one_out' as split,
    fold,
    user_id,
    item_id,
    rating,
    scale_low,
    scale_high,
    user_count = 1 or item_count = 1 as is_cold,
    mean_of_others as global_mean,
    {% for predictor in predictors[1:] %}
        null as {{ predictor.name }},
    {% endfor %}
    {{ gbe.prediction(
        'mean_of_others',
        'coalesce(user_mean_of_others - mean_of_others, 0)',
        'coalesce(item_mean_of_others - mean_of_others, 0)'
    ) }} as baseline
from left_out
