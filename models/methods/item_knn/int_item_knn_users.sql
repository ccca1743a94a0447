-- How many of each user's ratings item_knn uses. A user with n ratings makes n² / 2 item pairs,
-- so n is held to gbe_max_user_ratings, and further if the fit would pass gbe_max_pairs.

{{ config(enabled=gbe.uses('item_knn')) }}

with users as (
    select
        fit_key,
        user_key,
        rating_count,
        least(rating_count, {{ gbe.setting('gbe_max_user_ratings') }}) as wanted
    from {{ ref('gbe', 'int_fit_users') }}
    where rating_count > 0
),

-- At each size, the smaller users keep everything and the others share what is left.
sizes as (
    select
        fit_key,
        wanted,
        sum(count(*)) over (partition by fit_key order by wanted desc) as sharing_users,
        2 * cast({{ gbe.setting('gbe_max_pairs') }} as bigint) + count(*) * wanted * wanted
        - sum(count(*) * wanted * wanted) over (partition by fit_key order by wanted) as squares_left
    from users
    group by fit_key, wanted
),

caps as (
    select
        fit_key,
        greatest(max(least(wanted, floor(sqrt(squares_left / sharing_users)))), 1) as cap
    from sizes
    where squares_left > 0
    group by fit_key
)

select
    users.fit_key,
    users.user_key,
    users.rating_count,
    cast(least(users.wanted, caps.cap) as bigint) as kept_count
from users
inner join caps on users.fit_key = caps.fit_key
