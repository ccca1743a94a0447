-- The five figures that the president exercise published as "RMSE", and the true ratio of RMSEs.

{{ config(enabled=gbe.checks_examples()) }}

with expected as (
    select * from (
        values
        ('MSE of the mean, train', 1.61641),
        ('spread of the grid', 1.130327),
        ('variance of the test ratings', 1.941389),
        ('MSE of the model, test', 0.9413736),
        ('published ratio', 2.062294),
        ('true ratio, to four places', 1.4529)
    ) as known (what, figure)
),

errors as (
    select
        method,
        split,
        mse,
        error_ratio
    from {{ ref('gbe', 'rmse') }}
    where dataset = 'presidents'
),

model as (
    select
        mse,
        error_ratio
    from errors
    where method = 'baseline' and split = 'test'
),

held_out as (
    select var_pop(rating) as variance from {{ ref('gbe', 'ratings') }}
    where dataset = 'presidents' and split = 'test'
),

actual as (
    select
        'MSE of the mean, train' as what,
        mse as figure
    from errors
    where method = 'global_mean' and split = 'train'
    union all
    select
        'spread of the grid' as what,
        avg(power(prediction - global_mean, 2)) as figure
    from {{ ref('gbe', 'prediction_grid') }}
    where dataset = 'presidents'
    union all
    select
        'variance of the test ratings' as what,
        variance as figure
    from held_out
    union all
    select
        'MSE of the model, test' as what,
        mse as figure
    from model
    union all
    select
        'published ratio' as what,
        held_out.variance / model.mse as figure
    from held_out cross join model
    union all
    select
        'true ratio, to four places' as what,
        round(error_ratio, 4) as figure
    from model
)

{{ gbe.mismatches(['what'], 1e-6) }}
