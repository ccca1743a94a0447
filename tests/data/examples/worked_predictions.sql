-- The three predictions that the examples work out by hand.

{{ config(enabled=gbe.checks_examples()) }}

with expected as (
    select * from (
        values
        ('critics', 'Param', 'PitchPerfect2', 2.2798594847775178),
        ('samples', 'Sample 4', 'Titanic', 3.4),
        ('samples', 'Sample 5', 'TheAlchemist', 3.0)
    ) as known (dataset, user_id, item_id, figure)
),

actual as (
    select
        dataset,
        user_id,
        item_id,
        prediction as figure
    from {{ ref('gbe', 'prediction_grid') }}
    where rating is null and (dataset = 'samples' or (user_id = 'Param' and item_id = 'PitchPerfect2'))
)

{{ gbe.mismatches(['dataset', 'user_id', 'item_id'], 1e-12) }}
