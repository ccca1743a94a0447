-- The RMSE of guessing the mean and of the baseline, on every split.

{{ config(enabled=gbe.checks_examples()) }}

with expected as (
    select * from (
        values
        ('critics', 'train', 'global_mean', 1.022194),
        ('critics', 'train', 'baseline', 0.739327),
        ('critics', 'train', 'uncapped', 0.749005),
        ('critics', 'leave_one_out', 'global_mean', 1.03923),
        ('critics', 'leave_one_out', 'baseline', 1.00315),
        ('samples', 'train', 'global_mean', 0.755929),
        ('samples', 'train', 'baseline', 0.231969),
        ('samples', 'train', 'uncapped', 0.243975),
        ('samples', 'leave_one_out', 'global_mean', 0.783926),
        ('samples', 'leave_one_out', 'baseline', 0.389514),
        ('presidents', 'train', 'global_mean', 1.271381),
        ('presidents', 'train', 'baseline', 0.768207),
        ('presidents', 'train', 'uncapped', 0.783624),
        ('presidents', 'leave_one_out', 'global_mean', 1.284488),
        ('presidents', 'leave_one_out', 'baseline', 1.005276),
        ('presidents', 'test', 'global_mean', 1.409667),
        ('presidents', 'test', 'baseline', 0.970244),
        ('presidents', 'test', 'uncapped', 0.970244)
    ) as known (dataset, split, method, figure)
),

actual as (
    select
        dataset,
        split,
        method,
        rmse as figure
    from {{ ref('gbe', 'rmse') }}
    where split != 'cross_validation' and method in ('global_mean', 'baseline')
    union all
    select
        dataset,
        split,
        'uncapped' as method,
        rmse_uncapped as figure
    from {{ ref('gbe', 'rmse') }}
    where split in ('train', 'test') and method = 'baseline'
)

{{ gbe.mismatches(['dataset', 'split', 'method'], 1e-6) }}
