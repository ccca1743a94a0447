-- Each known rating beside each method's uncapped prediction of it.

{{ config(materialized='view') }}

with ratings as {{ gbe.streamed() }} (
    select
        ratings.dataset_key,
        ratings.fold,
        ratings.is_held_out,
        ratings.user_key,
        ratings.item_key,
        ratings.rating,
        fits.scale_low,
        fits.scale_high,
        fits.global_mean,
        users.rating_count as user_count,
        items.rating_count as item_count,
        -- Leave-one-out needs no refit: take the rating out of each sum and count.
        (fits.rating_sum - ratings.rating) / nullif(fits.rating_count - 1, 0) as global_mean_of_others,
        (users.rating_sum - ratings.rating) / nullif(users.rating_count - 1, 0) as user_mean_of_others,
        (items.rating_sum - ratings.rating) / nullif(items.rating_count - 1, 0) as item_mean_of_others
    from {{ ref('gbe', 'int_fit_ratings') }} as ratings
    inner join {{ ref('gbe', 'int_fits') }} as fits on ratings.fit_key = fits.fit_key
    inner join {{ ref('gbe', 'int_users') }} as users on ratings.user_key = users.user_key
    inner join {{ ref('gbe', 'int_items') }} as items on ratings.item_key = items.item_key
    where ratings.fold = 0 or ratings.is_held_out
)

select
    ratings.dataset_key,
    case
        when ratings.fold > 0 then 'cross_validation'
        when ratings.is_held_out then 'test'
        else 'train'
    end as split,
    ratings.rating,
    ratings.scale_low,
    ratings.scale_high,
    ratings.user_count = 0 or ratings.item_count = 0 as is_cold,
    {% for method in gbe.methods() %}
        ratings.global_mean + {{ method }}_users.bias + {{ method }}_items.bias
        {{ '+ terms.neighbor_term' if method == 'item_knn' }} as {{ method }},
    {% endfor %}
    ratings.global_mean
from ratings
{% for method in gbe.methods() %}
    inner join {{ gbe.biases('user', method) }} as {{ method }}_users on ratings.user_key = {{ method }}_users.user_key
    inner join {{ gbe.biases('item', method) }} as {{ method }}_items on ratings.item_key = {{ method }}_items.item_key
{% endfor %}
{% if gbe.uses('item_knn') %}
    left join {{ ref('gbe', 'int_knn_terms') }} as terms
        on ratings.user_key = terms.user_key and ratings.item_key = terms.item_key
{% endif %}

union all

select
    dataset_key,
    'leave_one_out' as split,
    rating,
    scale_low,
    scale_high,
    user_count = 1 or item_count = 1 as is_cold,
    global_mean_of_others
    + coalesce(user_mean_of_others - global_mean_of_others, 0)
    + coalesce(item_mean_of_others - global_mean_of_others, 0) as baseline,
    {% for method in gbe.methods()[1:] %}
        null as {{ method }},
    {% endfor %}
    global_mean_of_others as global_mean
from ratings
where not is_held_out and global_mean_of_others is not null
