-- The training ratings that item_knn uses: how much each is liked, and what the damped biases leave unexplained.

{{ config(enabled=gbe.uses('item_knn')) }}

with ratings as {{ gbe.streamed() }} (
    select
        ratings.fit_key,
        ratings.user_key,
        ratings.item_key,
        ratings.rating,
        users.kept_count,
        users.kept_count < users.rating_count as is_capped
    from {{ ref('gbe', 'int_fit_ratings') }} as ratings
    inner join {{ ref('gbe', 'int_item_knn_users') }} as users on ratings.user_key = users.user_key
    where not ratings.is_held_out
),

-- A capped user keeps a sample that depends on the ids alone.
kept as (
    select *
    from ratings
    where not is_capped

    union all

    select ratings.*
    from ratings
    inner join {{ ref('gbe', 'int_fit_users') }} as users on ratings.user_key = users.user_key
    inner join {{ ref('gbe', 'int_fit_items') }} as items on ratings.item_key = items.item_key
    where ratings.is_capped
    qualify row_number() over (
        partition by ratings.user_key order by {{ gbe.pair_hash('users.user_id', 'items.item_id') }}, items.item_id
    ) <= ratings.kept_count
)

select
    kept.user_key,
    kept.item_key,
    {{ gbe.liking('kept.rating', 'fits') }} as liking,
    -- Someone who rates everything says little about which items go together.
    {{ gbe.in_steps('1 / sqrt(kept.kept_count)', 30) }} as user_weight,
    -- Rounded, so that an exact fit leaves 0 and no noise to correlate.
    coalesce(round(kept.rating - {{ gbe.prediction('fits.global_mean', 'users.bias', 'items.bias') }}, 12), 0)
        as residual
from kept
inner join {{ ref('gbe', 'int_fits') }} as fits on kept.fit_key = fits.fit_key
left join {{ ref('gbe', 'int_regularized_user_biases') }} as users on kept.user_key = users.user_key
left join {{ ref('gbe', 'int_regularized_item_biases') }} as items on kept.item_key = items.item_key
order by kept.user_key
