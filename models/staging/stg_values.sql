-- What each distinct rating text means: a number, a gap, or neither.

with declared_gaps as (
    select
        0 as dataset_key,
        '' as marker
    {% for dataset in gbe.datasets() %}
        {% for marker in dataset.missing %}
            union all
            select
                {{ dataset.key }} as dataset_key,
                {{ gbe.text(marker | trim) }} as marker
        {% endfor %}
    {% endfor %}
),

texts as (
    select
        dataset_key,
        is_test,
        spelling,
        cleaned,
        cell_count,
        {{ gbe.as_number('cleaned') }} as as_number
    from {{ ref('gbe', 'stg_spellings') }}
    where field = 'rating'
),

judged as (
    select
        texts.*,
        {{ gbe.is_gap('texts.cleaned') }} or exists (
            select 1
            from declared_gaps as gaps
            where
                gaps.dataset_key = texts.dataset_key
                and (lower(gaps.marker) = lower(texts.cleaned) or try_cast(gaps.marker as double) = texts.as_number)
        ) as is_gap
    from texts
)

select
    dataset_key,
    is_test,
    spelling,
    cleaned,
    cell_count,
    is_gap,
    cast(row_number() over (order by dataset_key, is_test, spelling) as int) as value_key,
    case when is_gap then as_number end as gap_code,
    case when not is_gap and abs(as_number) < 1e12 then as_number end as rating
from judged
