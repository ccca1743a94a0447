-- The ratings of every fit as the cells of a matrix, for the methods that are fitted in Python.

{{ config(enabled=gbe.needs_fits() and gbe.fits_in_python(), materialized='view') }}

select
    ratings.fit_key,
    users.position as user_position,
    items.position as item_position,
    ratings.rating,
    {{ gbe.liking('ratings.rating', 'fits') }} as liking,
    ratings.is_held_out
from {{ ref('gbe', 'int_fit_ratings') }} as ratings
inner join {{ ref('gbe', 'int_fits') }} as fits on ratings.fit_key = fits.fit_key
inner join {{ ref('gbe', 'int_fit_users') }} as users on ratings.user_key = users.user_key
inner join {{ ref('gbe', 'int_fit_items') }} as items on ratings.item_key = items.item_key
