-- What one member of a group thinks of each item: their own rating, or else the prediction.
select
    user_id,
    item_id,
    rating is not null as has_seen,
    coalesce(rating, prediction_capped) as shown,
    round(coalesce(rating, prediction), 9) as liking
from prediction_grid
where dataset = {dataset} and user_id = {user}
