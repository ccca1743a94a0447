select *
from recommendations
where dataset = {dataset} and user_id = {user}
order by rank
