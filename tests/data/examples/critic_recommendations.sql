-- Twelve critics get a first recommendation. The other four have seen every film.

{{ config(enabled=gbe.checks_examples()) }}

with expected as (
    select * from (
        values
        ('Burton', 'Deadpool', 4.51),
        ('Dan', 'CaptainAmerica', 5.0),
        ('Dieudonne', 'JungleBook', 4.63),
        ('Matt', 'Deadpool', 3.76),
        ('Mauricio', 'Deadpool', 4.01),
        ('Nathan', 'Deadpool', 4.51),
        ('Param', 'JungleBook', 3.47),
        ('Prashanth', 'PitchPerfect2', 3.58),
        ('Shipra', 'Deadpool', 4.51),
        ('Steve', 'Deadpool', 4.51),
        ('Vuthy', 'StarWarsForce', 3.82),
        ('Xingjia', 'Deadpool', 5.0)
    ) as known (user_id, item_id, figure)
),

actual as (
    select
        user_id,
        item_id,
        prediction_capped as figure
    from {{ ref('gbe', 'recommendations') }}
    where dataset = 'critics' and rank = 1
)

{{ gbe.mismatches(['user_id', 'item_id'], 0.005) }}
