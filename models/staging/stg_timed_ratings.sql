-- The staged cells with their times settled, and held out if they come from test_after on.

{{ config(materialized='view') }}
{% set has_times = gbe.has_column(ref('gbe', 'stg_ratings'), 'seconds') %}

with cells as {{ gbe.streamed() }} (
    {% if has_times %}
        select * from {{ ref('gbe', 'stg_ratings') }}
    {% else %}
        select
            *,
            {{ gbe.number(none) }} as seconds,
            cast(null as string) as time_text
        from {{ ref('gbe', 'stg_ratings') }}
    {% endif %}
),

-- 3/4/2026 has two readings. A single 25/4/2026 or 4/25/2026 in the same input rules one out.
date_orders as (
    select
        dataset_key,
        is_test,
        bool_or({{ gbe.matches('time_text', '^(1[3-9]|[23][0-9])[/-]') }}) as is_day_first,
        bool_or({{ gbe.matches('time_text', '^[0-9]{1,2}[/-](1[3-9]|[23][0-9])[/-]') }}) as is_month_first
    from cells
    where time_text is not null
    group by dataset_key, is_test
),

readings as (
    select
        cells.*,
        {% for order, other in [('month_first', 'day_first'), ('day_first', 'month_first')] %}
            case
                when cells.time_text is not null and not date_orders.is_{{ other }}
                    then {{ gbe.seconds('cells.time_text', order == 'day_first') if has_times else gbe.number(none) }}
            end as {{ order }},
        {% endfor %}
        {{ gbe.test_after('cells.dataset_key') }} as test_after
    from cells
    left join date_orders on cells.dataset_key = date_orders.dataset_key and cells.is_test = date_orders.is_test
),

times as (
    select
        *,
        coalesce(seconds, month_first, day_first) as first_reading,
        coalesce(seconds, day_first, month_first) as second_reading
    from readings
)

select
    dataset_key,
    user_key,
    item_key,
    rating,
    user_text,
    item_text,
    time_text,
    first_reading,
    second_reading,
    case when first_reading = second_reading then first_reading end as seconds,
    is_test or (test_after is not null and {{ gbe.is_from('first_reading', 'test_after') }}) as is_test,
    test_after is not null and (time_text is not null or first_reading is not null) and (
        {{ gbe.as_timestamp('first_reading') }} is null
        or {{ gbe.is_from('first_reading', 'test_after') }} != {{ gbe.is_from('second_reading', 'test_after') }}
    ) as is_split_unclear
from times
