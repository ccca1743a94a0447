-- All 150 predictions equal the published ones.

{{ config(enabled=gbe.checks_examples()) }}

with expected as (
    {% for president in [
        'Ronald Reagan', 'Abraham Lincoln', 'John Quincy Adams', 'Gerald Ford', 'John F Kennedy',
        'Franklin Pierce', 'Herbert Hoover', 'William McKinley', 'Andrew Jackson', 'Thomas Jefferson',
    ] %}
        {{ 'union all' if not loop.first }}
        select
            cast(rater as string) as user_id,
            '{{ president }}' as item_id,
            {{ gbe.identifier(president) }} as figure
        from {{ ref('gbe', 'president_grid_published') }}
    {% endfor %}
),

actual as (
    select
        user_id,
        item_id,
        prediction as figure
    from {{ ref('gbe', 'prediction_grid') }}
    where dataset = 'presidents'
)

{{ gbe.mismatches(['user_id', 'item_id'], 1e-6) }}
