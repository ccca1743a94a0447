-- Each distinct text in the input, found in one pass. Cleaning these few rows spares cleaning every cell.

with counted as (
    select
        dataset_key,
        is_test,
        user_text,
        item_text,
        rating_text,
        count(*) as cell_count
    from {{ ref('gbe', 'stg_cells') }}
    group by grouping sets (  -- noqa: PRS
        (dataset_key, user_text),
        (dataset_key, item_text),
        (dataset_key, is_test, rating_text)
    )
)

select
    dataset_key,
    is_test,
    cell_count,
    case
        when user_text is not null then 'user'
        when item_text is not null then 'item'
        else 'rating'
    end as field,
    coalesce(user_text, item_text, rating_text) as spelling,
    {{ gbe.trimmed('coalesce(user_text, item_text, rating_text)') }} as cleaned
from counted
