select
    dataset,
    user_id as id,
    null::varchar as title
from user_bias
