select
    dataset,
    [user_id] as ids
from user_bias
where user_id = {name}
