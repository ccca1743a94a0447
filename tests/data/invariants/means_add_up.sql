-- The users' ratings, the items' and the scored ones are exactly the training ratings behind the global mean.

{{ config(enabled=gbe.checks_invariants()) }}

with expected as (
    {% for side in ['user', 'item'] %}
        {{ 'union all' if not loop.first }}
        select dataset, '{{ side }} count' as what, rating_count as figure from {{ ref('gbe', 'global_mean') }}
        union all
        select dataset, '{{ side }} mean' as what, coalesce(global_mean, 0) as figure
        from {{ ref('gbe', 'global_mean') }}
    {% endfor %}
    union all
    select
        dataset,
        'scored count' as what,
        rating_count as figure
    from {{ ref('gbe', 'global_mean') }}
    where global_mean is not null
),

actual as (
    {% for side in ['user', 'item'] %}
        {{ 'union all' if not loop.first }}
        select dataset, '{{ side }} count' as what, sum(rating_count) as figure
        from {{ ref('gbe', side ~ '_bias') }}
        group by dataset
        union all
        select
            dataset,
            '{{ side }} mean' as what,
            coalesce(sum(rating_count * mean_rating) / sum(rating_count), 0) as figure
        from {{ ref('gbe', side ~ '_bias') }}
        group by dataset
    {% endfor %}
    union all
    select
        dataset,
        'scored count' as what,
        rating_count as figure
    from {{ ref('gbe', 'rmse') }}
    where method = 'global_mean' and split = 'train'
)

{{ gbe.mismatches(['dataset', 'what'], 1e-6) }}
