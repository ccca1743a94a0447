-- One rating for each pair that is rated more than once: the latest, or the mean where times are absent or equal.
-- Counts add up. Of a pair on both sides of the split, only the training side counts.

with ordered as (
    select
        cells.*,
        cells.is_test = bool_and(cells.is_test) over (partition by cells.user_key, cells.item_key) as is_kept,
        rank() over (
            partition by cells.user_key, cells.item_key order by cells.is_test asc, cells.first_reading desc nulls last
        ) = 1 as is_latest,
        rank() over (
            partition by cells.user_key, cells.item_key order by cells.is_test asc, cells.second_reading desc nulls last
        ) = 1 as is_latest_if_day_first
    from {{ ref('gbe', 'stg_timed_ratings') }} as cells
    semi join {{ ref('gbe', 'stg_repeated_hashes') }} as repeated
        on {{ gbe.hash_62('cells.user_key, cells.item_key') }} = repeated.pair_hash
    where cells.rating is not null
)

select
    ordered.dataset_key,
    ordered.user_key,
    ordered.item_key,
    bool_and(ordered.is_test) as is_test,
    case
        when datasets.is_implicit then sum(ordered.rating) filter (where ordered.is_kept)
        else avg(ordered.rating) filter (where ordered.is_latest)
    end as rating,
    max(ordered.seconds) filter (where ordered.is_latest) as seconds,
    min(ordered.user_text) as user_text,
    min(ordered.item_text) as item_text,
    count(*) - 1 as merged_count,
    not datasets.is_implicit and datasets.test_after is null and not bool_and(ordered.is_kept) as is_in_both_inputs,
    case
        when not datasets.is_implicit and min(ordered.rating) != max(ordered.rating) then min(
            case
                when ordered.is_latest != ordered.is_latest_if_day_first or ordered.first_reading is null
                    then ordered.time_text
            end
        )
    end as unclear_time
from ordered
inner join {{ ref('gbe', 'stg_datasets') }} as datasets on ordered.dataset_key = datasets.dataset_key
group by ordered.dataset_key, ordered.user_key, ordered.item_key, datasets.is_implicit, datasets.test_after
