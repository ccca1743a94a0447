-- Each distinct value of a data set, and what is wrong with it, if anything. A declared scale settles every doubt.

{% set codes = '(' ~ gbe.not_rated_codes() ~ ')' %}
{% set highest_rating = 100 %}
{% set usual_top = 10 %}
{% set few = 3 %}

with counted as (
    select
        dataset_key,
        rating,
        count(*) as cell_count
    from {{ ref('gbe', 'stg_ratings') }}
    where rating is not null
    group by dataset_key, rating
),

-- The numbers that some gap carries, as "0 - Not seen" does.
gap_codes as (
    select distinct
        dataset_key,
        {{ gbe.as_number('rating_text') }} as rating
    from (
        select distinct
            dataset_key,
            rating_text
        from {{ ref('gbe', 'stg_ratings') }}
        where rating is null and rating_text is not null
    ) as gaps
),

in_order as (
    select
        *,
        lag(rating) over (partition by dataset_key order by rating) as previous,
        lead(rating) over (partition by dataset_key order by rating) as following,
        sum(cell_count) over (partition by dataset_key order by rating)
        / sum(cell_count) over (partition by dataset_key) as share_up_to_here
    from counted
    where abs(rating) < 1e12
),

-- What the other values look like. Surveys write "not rated" as a code, which stands apart from them.
the_rest as (
    select
        dataset_key,
        min(rating) filter (where rating not in {{ codes }}) as lowest,
        max(rating) filter (where rating not in {{ codes }}) as highest,
        min(rating) filter (where share_up_to_here >= 0.5) as median,
        max(cell_count) filter (where rating != 0) as top_count,
        bool_and(rating = floor(rating) and rating >= 0) as may_be_counts,
        count(*) filter (where rating > {{ usual_top }} and rating not in {{ codes }}) as large_values,
        count(*) filter (where rating > {{ highest_rating }} and rating not in {{ codes }}) as huge_values
    from in_order
    group by dataset_key
),

in_context as (
    select
        counted.dataset_key,
        counted.rating,
        counted.cell_count,
        datasets.scale_low,
        datasets.scale_high,
        datasets.is_implicit,
        datasets.has_strict_codes,
        in_order.previous,
        in_order.following,
        the_rest.lowest,
        the_rest.highest,
        the_rest.top_count,
        the_rest.may_be_counts,
        the_rest.may_be_counts and (
            the_rest.huge_values >= {{ few }}
            or (the_rest.large_values >= {{ few }} and the_rest.median <= least(the_rest.highest / 5, {{ usual_top }}))
        ) as has_long_tail,
        in_order.rating is null as is_unreadable,
        gap_codes.rating is not null as is_gap_elsewhere
    from counted
    inner join {{ ref('gbe', 'stg_datasets') }} as datasets on counted.dataset_key = datasets.dataset_key
    left join in_order on counted.dataset_key = in_order.dataset_key and counted.rating = in_order.rating
    left join the_rest on counted.dataset_key = the_rest.dataset_key
    left join gap_codes on counted.dataset_key = gap_codes.dataset_key and counted.rating = gap_codes.rating
)

select
    dataset_key,
    rating,
    cell_count,
    case
        when is_unreadable then 'unreadable'
        when is_implicit then case when rating < 0 then 'negative_count' end
        when rating not between scale_low and scale_high then 'off_scale'
        when scale_low is not null then null
        when has_long_tail then case when following is null then 'counts' end
        when
            may_be_counts and previous is null and following is null
            and cell_count > case when rating = 1 then 1 else {{ few }} end then 'all_equal'
        when is_gap_elsewhere then 'gap_elsewhere'
        when rating in {{ codes }} and rating > 9 and highest < rating / 2 then 'code'
        when rating in {{ codes }} and rating < 0 and lowest > rating / 2 and highest >= 2 then 'code'
        -- The rest can be real ratings, so `strict_codes: false` lets them pass.
        when not has_strict_codes then null
        when following is null and rating > {{ usual_top }} and rating > 2 * previous and previous > 0 then 'code'
        when rating > 25 and rating > 5 * previous and previous > 0 then 'code'
        when rating = 9 and highest <= 7 then 'code'
        when rating = 0 and cell_count > 1 and cell_count >= top_count then 'common_zero'
        when rating = 0 and previous is null and following >= 2 and following > highest / 2 then 'code'
    end as problem
from in_context
