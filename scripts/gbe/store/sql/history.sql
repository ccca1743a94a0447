select
    item_id,
    rating,
    split
from ratings
where dataset = {dataset} and user_id = {user}
