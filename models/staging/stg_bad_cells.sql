-- The cells whose value must not reach the model, and why.

{% set codes = '(' ~ gbe.not_rated_codes() ~ ')' %}

with gap_codes as (
    select distinct
        dataset_key,
        gap_code
    from {{ ref('gbe', 'stg_values') }}
),

cell_values as (
    select
        cell_values.*,
        datasets.scale_low,
        datasets.scale_high,
        datasets.has_strict_codes,
        sum(cell_values.cell_count) over (partition by cell_values.dataset_key, cell_values.rating) as frequency,
        lag(cell_values.rating) over (partition by cell_values.dataset_key order by cell_values.rating) as previous,
        cell_values.rating = max(cell_values.rating) over (partition by cell_values.dataset_key) as is_highest,
        gap_codes.gap_code is not null as is_gap_elsewhere
    from {{ ref('gbe', 'stg_values') }} as cell_values
    inner join {{ ref('gbe', 'stg_datasets') }} as datasets on cell_values.dataset_key = datasets.dataset_key
    left join gap_codes on cell_values.dataset_key = gap_codes.dataset_key and cell_values.rating = gap_codes.gap_code
    where not cell_values.is_gap
),

-- Surveys write "not rated" as one of these codes. A code stands apart from the rest of the ratings.
the_rest as (
    select
        dataset_key,
        min(rating) filter (where rating not in {{ codes }}) as lowest,
        max(rating) filter (where rating not in {{ codes }}) as highest,
        max(frequency) filter (where rating != 0) as top_frequency
    from cell_values
    group by dataset_key
),

in_context as (
    select
        cell_values.*,
        the_rest.lowest,
        the_rest.highest,
        the_rest.top_frequency
    from cell_values
    inner join the_rest on cell_values.dataset_key = the_rest.dataset_key
),

judged as (
    select
        dataset_key,
        is_test,
        spelling,
        cleaned,
        case
            when rating is null then 'unreadable'
            when rating not between scale_low and scale_high then 'off_scale'
            when scale_low is not null then null
            when is_gap_elsewhere then 'gap_elsewhere'
            when rating in {{ codes }} and rating > 9 and highest < rating / 2 then 'code'
            when rating in {{ codes }} and rating < 0 and lowest > rating / 2 and highest >= 2 then 'code'
            -- These can be real ratings, so only strict_codes doubts them.
            when has_strict_codes and is_highest and rating > 10 and rating > 2 * previous and previous > 0 then 'code'
            when has_strict_codes and rating > 25 and rating > 5 * previous and previous > 0 then 'code'
            when has_strict_codes and rating = 9 and highest <= 7 then 'code'
            when has_strict_codes and rating = 0 and frequency > 1 and frequency >= top_frequency then 'common_zero'
        end as problem
    from in_context
)

-- The input is read again only if some value is bad, to say where it stands.
select
    cells.dataset_key,
    cells.is_test,
    judged.problem,
    {{ gbe.trimmed('cells.user_text') }} as user_id,
    {{ gbe.trimmed('cells.item_text') }} as item_id,
    judged.cleaned as found
from {{ ref('gbe', 'stg_cells') }} as cells
inner join judged
    on
        cells.dataset_key = judged.dataset_key
        and cells.is_test = judged.is_test
        and cells.rating_text = judged.spelling
where judged.problem is not null
