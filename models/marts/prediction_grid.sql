-- A prediction for every user and item. For Param and PitchPerfect2 it is 3.93 - 0.43 - 1.22 = 2.28.
-- As a view, it computes only the cells that a query asks for.

with cells as (
    select
        overall.dataset,
        users.user_id,
        items.item_id,
        overall.global_mean,
        users.bias as user_bias,
        items.bias as item_bias,
        overall.scale_low,
        overall.scale_high,
        known.rating,
        known.split,
        users.rating_count = 0 or items.rating_count = 0 as is_fallback,
        items.title,
        users.user_key,
        items.item_key
    from {{ ref('gbe', 'global_mean') }} as overall
    inner join {{ ref('gbe', 'user_bias') }} as users on overall.dataset = users.dataset
    inner join {{ ref('gbe', 'item_bias') }} as items on overall.dataset = items.dataset
    left join {{ ref('gbe', 'ratings') }} as known
        on users.user_key = known.user_key and items.item_key = known.item_key
    where overall.global_mean is not null
),

-- The baseline has no personal term, so there it is 0.
parts as (
    {{ gbe.with_personal_term('cells') }}
)

select
    dataset,
    user_id,
    item_id,
    rating,
    global_mean,
    user_bias,
    item_bias,
    global_mean + user_bias + item_bias + personal_term as prediction,
    least(greatest(prediction, scale_low), scale_high) as prediction_capped,
    personal_term as neighbor_term,
    split,
    is_fallback,
    title
from parts
{{ gbe.always_a_view() }}
