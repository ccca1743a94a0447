-- For each recommendation, the item that the user liked and that voted most for it.

{{ config(enabled=gbe.uses('item_knn') and gbe.is_chosen('item_knn')) }}

with recommended as (
    select
        top_items.user_key,
        top_items.item_key
    from {{ ref('gbe', 'int_top_items') }} as top_items
    inner join {{ ref('gbe', 'int_lists') }} as lists on top_items.list_key = lists.list_key
    where lists.is_result and top_items.list_score is not null
),

-- Liked: above the middle of the scale, and no lower than the user's own mean.
liked as (
    select
        ratings.user_key,
        ratings.item_key,
        ratings.rating
    from {{ ref('gbe', 'int_knn_ratings') }} as ratings
    inner join {{ ref('gbe', 'int_users') }} as users on ratings.user_key = users.user_key
    inner join {{ ref('gbe', 'int_fits') }} as fits on users.fit_key = fits.fit_key
    where
        fits.fold = 0
        and ratings.rating > (fits.scale_low + fits.scale_high) / 2
        and {{ gbe.for_ranking('ratings.rating - users.mean_rating') }} >= 0
)

select
    recommended.user_key,
    recommended.item_key,
    liked.item_key as because_key
from liked
inner join {{ ref('gbe', 'int_knn_neighbors') }} as neighbors on liked.item_key = neighbors.item_key
inner join recommended on liked.user_key = recommended.user_key and neighbors.neighbor_key = recommended.item_key
qualify row_number() over (
    partition by recommended.user_key, recommended.item_key
    order by {{ gbe.for_ranking('liked.rating * neighbors.strength') }} desc, liked.item_key asc
) = 1
