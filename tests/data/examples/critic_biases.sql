-- The bias of each film and each critic.

{{ config(enabled=gbe.checks_examples()) }}

with expected as (
    select * from (
        values
        ('item', 'CaptainAmerica', 0.338),
        ('item', 'Deadpool', 0.51),
        ('item', 'Frozen', -0.207),
        ('item', 'JungleBook', -0.034),
        ('item', 'PitchPerfect2', -1.22),
        ('item', 'StarWarsForce', 0.219),
        ('user', 'Burton', 0.066),
        ('user', 'Charley', -0.434),
        ('user', 'Dan', 1.066),
        ('user', 'Dieudonne', 0.732),
        ('user', 'Matt', -0.684),
        ('user', 'Mauricio', -0.434),
        ('user', 'Max', -0.601),
        ('user', 'Nathan', 0.066),
        ('user', 'Param', -0.434),
        ('user', 'Parshu', -0.268),
        ('user', 'Prashanth', 0.866),
        ('user', 'Shipra', 0.066),
        ('user', 'Sreejaya', 0.732),
        ('user', 'Steve', 0.066),
        ('user', 'Vuthy', -0.334),
        ('user', 'Xingjia', 1.066)
    ) as known (side, id, figure)
),

actual as (
    select
        'item' as side,
        item_id as id,
        bias as figure
    from {{ ref('gbe', 'item_bias') }}
    where dataset = 'critics'
    union all
    select
        'user' as side,
        user_id as id,
        bias as figure
    from {{ ref('gbe', 'user_bias') }}
    where dataset = 'critics'
)

{{ gbe.mismatches(['side', 'id'], 0.0005) }}
