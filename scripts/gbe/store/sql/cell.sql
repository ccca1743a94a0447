select *
from prediction_grid
where dataset = {dataset} and user_id = {user} and item_id = {item}
