-- Sizes and sums of the three examples.

{{ config(enabled=gbe.checks_examples()) }}

with expected as (
    select * from (
        values
        ('critics', 'cells', 96),
        ('critics', 'grid', 96),
        ('critics', 'train count', 61),
        ('critics', 'train sum', 240),
        ('presidents', 'cells', 150),
        ('presidents', 'grid', 150),
        ('presidents', 'train count', 98),
        ('presidents', 'train sum', 297),
        ('presidents', 'test count', 30),
        ('presidents', 'test sum', 84.5),
        ('samples', 'cells', 30),
        ('samples', 'grid', 30),
        ('samples', 'train count', 28),
        ('samples', 'train sum', 112)
    ) as known (dataset, what, figure)
),

actual as (
    select
        datasets.dataset,
        'cells' as what,
        count(*) as figure
    from {{ ref('gbe', 'stg_cells') }} as cells
    inner join {{ ref('gbe', 'stg_datasets') }} as datasets on cells.dataset_key = datasets.dataset_key
    where not cells.is_test
    group by all
    union all
    select
        dataset,
        'grid' as what,
        count(*) as figure
    from {{ ref('gbe', 'prediction_grid') }}
    group by all
    union all
    select
        dataset,
        split || ' count' as what,
        count(*) as figure
    from {{ ref('gbe', 'ratings') }}
    group by all
    union all
    select
        dataset,
        split || ' sum' as what,
        sum(rating) as figure
    from {{ ref('gbe', 'ratings') }}
    group by all
)

{{ gbe.mismatches(['dataset', 'what'], 0) }}
