-- How much more generous than average each user is.

select
    overall.dataset,
    users.user_id,
    users.rating_count,
    users.mean_rating,
    -- Under baseline this is raw_bias, or 0 for a user with no rating. The other methods damp it.
    fitted.bias,
    users.mean_rating - overall.global_mean as raw_bias,
    users.user_key
from {{ ref('gbe', 'int_users') }} as users
inner join {{ ref('gbe', 'global_mean') }} as overall on users.fit_key = overall.fit_key
inner join {{ gbe.biases('user') }} as fitted on users.user_key = fitted.user_key
