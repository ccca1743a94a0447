-- The bias is how far the user's mean rating lies from the global mean. A user with no rating has bias 0.

select
    users.user_key,
    coalesce(users.mean_rating - fits.global_mean, 0) as bias
from {{ ref('gbe', 'int_users') }} as users
inner join {{ ref('gbe', 'int_fits') }} as fits on users.fit_key = fits.fit_key
