-- The first case of each thing that is wrong with the input.
-- Any row here stops the run at int_ratings, and every mart lies downstream of that.

with datasets as (
    select
        dataset_key,
        dataset,
        train_source,
        test_source,
        scale_low,
        scale_high
    from {{ ref('gbe', 'stg_datasets') }}
),

rated_splits as (
    select distinct
        dataset_key,
        is_test
    from {{ ref('gbe', 'stg_values') }}
    where not is_gap
),

problems as (
    select
        dataset_key,
        is_test,
        problem,
        user_id,
        item_id,
        found
    from {{ ref('gbe', 'stg_bad_cells') }}

    union all

    select
        cell_values.dataset_key,
        cell_values.is_test,
        'blank_id' as problem,
        coalesce(users.id, '') as user_id,
        coalesce(items.id, '') as item_id,
        null as found
    from {{ ref('gbe', 'stg_ratings') }} as ratings
    inner join {{ ref('gbe', 'stg_values') }} as cell_values on ratings.value_key = cell_values.value_key
    left join {{ ref('gbe', 'stg_ids') }} as users on users.field = 'user' and ratings.user_key = users.id_key
    left join {{ ref('gbe', 'stg_ids') }} as items on items.field = 'item' and ratings.item_key = items.id_key
    where ratings.user_key is null or ratings.item_key is null

    union all

    select
        dataset_key,
        is_test or is_in_both_splits as is_test,
        case when is_in_both_splits then 'both_splits' else 'unclear_time' end as problem,
        user_id,
        item_id,
        case when not is_in_both_splits then unclear_time end as found
    from {{ ref('gbe', 'stg_merged_repeats') }}
    where is_in_both_splits or (has_changed and unclear_time is not null)

    union all

    select
        datasets.dataset_key,
        splits.is_test,
        'no_ratings' as problem,
        null as user_id,
        null as item_id,
        null as found
    from datasets
    inner join (values (false), (true)) as splits (is_test) on not splits.is_test or datasets.test_source is not null
    anti join rated_splits on datasets.dataset_key = rated_splits.dataset_key and splits.is_test = rated_splits.is_test
),

counted as (
    select
        dataset_key,
        is_test,
        problem,
        count(*) as problem_count
    from problems
    group by all
),

first_cases as (
    select *
    from problems
    qualify row_number() over (partition by dataset_key, is_test, problem order by user_id, item_id, found) = 1
)

select
    datasets.dataset,
    cases.is_test,
    cases.problem,
    cases.user_id,
    cases.item_id,
    cases.found,
    counted.problem_count,
    row_number() over (partition by datasets.dataset order by cases.is_test asc, cases.problem desc) as priority,
    case when cases.is_test then datasets.test_source else datasets.train_source end as input_name,
    case cases.problem
        when 'unreadable' then '''' || substr(cases.found, 1, 80) || ''' is not a rating'
        when
            'off_scale'
            then cases.found || ' is outside the scale ' || datasets.scale_low || ' to ' || datasets.scale_high
        when 'code' then cases.found || ' stands apart from the other ratings, like a code for "not rated"'
        when 'common_zero' then cases.found || ' is the commonest value, like a code for "not rated"'
        when 'gap_elsewhere' then '''' || cases.found || ''' has a number that means "not rated" in other cells'
        when 'blank_id' then 'a rating has a blank user or item'
        when 'both_splits' then 'this pair is in both the train and the test ratings'
        when
            'unclear_time'
            then 'this pair is rated again, and the time ''' || cases.found || ''' does not say which is later'
        when 'no_ratings' then 'there are no ratings'
    end as finding
from first_cases as cases
inner join counted
    on cases.dataset_key = counted.dataset_key and cases.is_test = counted.is_test and cases.problem = counted.problem
inner join datasets on cases.dataset_key = datasets.dataset_key
