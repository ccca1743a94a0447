-- The first case of each thing that is wrong with the input, with the way out.
-- Any row here stops the run at int_checked_ratings, and every mart lies downstream of that.

with texts as (
    select * from (
        values
        {% for name, (finding, advice) in gbe.problem_texts().items() %}
            ('{{ name }}', {{ loop.index }}, {{ gbe.text(finding) }}, {{ gbe.text(advice) }}){{ ',' if not loop.last }}
        {% endfor %}
    ) as known (problem, urgency, finding, advice)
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
        dataset_key,
        is_test,
        problem,
        null,
        null,
        found
    from {{ ref('gbe', 'stg_bad_inputs') }}
),

first_cases as (
    select
        *,
        count(*) over (partition by dataset_key, is_test, problem) as problem_count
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
    cases.problem_count,
    row_number() over (partition by datasets.dataset order by cases.is_test, texts.urgency) as priority,
    case when cases.is_test then datasets.test_source else datasets.train_source end as input_name,
    replace(
        replace(
            texts.finding,
            '{scale}',
            concat_ws(' to ', {{ gbe.number_text('datasets.scale_low') }}, {{ gbe.number_text('datasets.scale_high') }})
        ),
        '{found}',
        substr(coalesce(cases.found, ''), 1, 160)
    ) as finding,
    replace(texts.advice, '{found}', replace(substr(coalesce(cases.found, ''), 1, 60), '`', '')) as advice
from first_cases as cases
inner join texts on cases.problem = texts.problem
inner join {{ ref('gbe', 'stg_datasets') }} as datasets on cases.dataset_key = datasets.dataset_key
