-- 3/4/2026 has two readings. A single 25/4/2026 or 4/25/2026 in the time column rules one out.
-- Times matter only for repeated pairs, so the input is read only if some pair repeats.

select
    cells.dataset_key,
    cells.is_test,
    bool_or({{ gbe.matches('cells.time_text', '^ *(1[3-9]|[23][0-9])[/-]') }}) as is_day_first,
    bool_or({{ gbe.matches('cells.time_text', '^ *[0-9]{1,2}[/-](1[3-9]|[23][0-9])[/-]') }}) as is_month_first
from {{ ref('gbe', 'stg_cells') }} as cells
semi join {{ ref('gbe', 'stg_repeats') }} as repeats on cells.dataset_key = repeats.dataset_key
group by cells.dataset_key, cells.is_test
