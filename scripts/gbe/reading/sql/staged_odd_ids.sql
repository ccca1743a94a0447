-- As odd_ids, after a run that built no marts.

select id
from stg_ids
where id like '"%"' or regexp_full_match(id, {labels})
order by id
limit 1
