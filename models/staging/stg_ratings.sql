-- Each cell as two integer keys and a number. This is the only model that reads the ratings' input.
-- A gap is null, never 0. Text that is no rating is NaN, which the checks then report.
-- Text is kept only where the number does not give it back: for the id 007, but not for 7.

{{ config(materialized='lean_table', meta={
    'when': 'reads_one_long_file',
    'often_constant': ['dataset_key', 'user_text', 'item_text', 'rating_text', 'time_text'],
    'never_null': 'is_test',
}) }}
{% set has_times = gbe.has_column(ref('gbe', 'stg_cells'), 'time_text') %}

with plain as (
    select
        *,
        {{ gbe.plain_integer('user_text') }} as user_number,
        {{ gbe.plain_integer('item_text') }} as item_number,
        {{ gbe.plain_number('rating_text') }} as plain_rating
    from {{ ref('gbe', 'stg_cells') }}
),

cleaned as (
    select
        *,
        case when user_number >= 0 then null else {{ gbe.clean_id('user_text') }} end as user_id,
        case when item_number >= 0 then null else {{ gbe.clean_id('item_text') }} end as item_id,
        case
            when abs(plain_rating) < 1e12 or rating_text is null then null
            else {{ gbe.trimmed('rating_text') }}
        end as rating_words
    from plain
),

numbered as (
    select
        *,
        {% if has_times %}
            -- 3/4/2026 has two readings, so it waits for stg_timed_ratings.
            case
                when not {{ gbe.matches('time_text', '^ *[0-9]{1,2}[/-][0-9]') }}
                    then {{ gbe.seconds('trim(time_text)', day_first=false) }}
            end as seconds,
        {% endif %}
        case when user_id != user_text then {{ gbe.plain_integer('user_id') }} else user_number end
            as clean_user_number,
        case when item_id != item_text then {{ gbe.plain_integer('item_id') }} else item_number end
            as clean_item_number,
        {{ gbe.cell_number('rating_words', 'plain_rating') }} as number
    from cleaned
)

select
    dataset_key,
    is_test,
    {{ gbe.id_key('clean_user_number', 'user_id') }} as user_key,
    {{ gbe.id_key('clean_item_number', 'item_id') }} as item_key,
    case when {{ gbe.is_declared_gap('number') }} then null else number end as rating,
    {% if has_times %}
        seconds,
        case when seconds is null and not {{ gbe.is_gap('trim(time_text)') }} then trim(time_text) end as time_text,
    {% endif %}
    user_id as user_text,
    item_id as item_text,
    rating_words as rating_text
from numbered
