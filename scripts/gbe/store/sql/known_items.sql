select
    dataset,
    item_id as id,
    title
from item_bias
