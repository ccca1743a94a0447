-- How wrong each method is. Only the splits other than train show how it does on unseen ratings.

{% set methods = ['global_mean'] + gbe.methods() %}

with scores as (
    {% for method in methods %}
        {{ 'union all' if not loop.first }}
        select
            dataset_key,
            split,
            '{{ method }}' as method,
            {{ loop.index }} as complexity,
            {{ method }}_count as rating_count,
            cold_count,
            sqrt({{ method }}_squares / {{ method }}_count) as rmse,
            {{ method }}_squares / {{ method }}_count as mse,
            {{ method }}_absolute / {{ method }}_count as mae,
            {% for rival in methods %}
                {{ 0 if rival == method else [method, rival] | sort | join('_vs_') }} as variance_vs_{{ rival }},
            {% endfor %}
            sqrt({{ method }}_squares_uncapped / {{ method }}_count) as rmse_uncapped
        from {{ ref('gbe', 'int_error_totals') }}
        where {{ method }}_count > 0
    {% endfor %}
),

-- The standard error of a difference of MSEs, divided by the sum of the RMSEs, is that of the RMSEs.
duels as (
    select
        scores.*,
        rivals.method as rival,
        scores.rating_count = rivals.rating_count as is_same_ratings,
        case when is_same_ratings and scores.rmse > 1e-9 then rivals.rmse / scores.rmse end as error_ratio,
        case rivals.method
            {% for rival in methods %}
                when '{{ rival }}' then scores.variance_vs_{{ rival }}
            {% endfor %}
        end as paired_variance,
        case
            when is_same_ratings
                then sqrt(paired_variance / scores.rating_count) / greatest(scores.rmse + rivals.rmse, 1e-9)
        end as standard_error,
        row_number() over (
            partition by scores.dataset_key, scores.split, scores.method
            order by {{ gbe.for_ranking('rivals.rmse') }}, rivals.complexity
        ) = 1 as is_against_best
    from scores
    inner join scores as rivals on scores.dataset_key = rivals.dataset_key and scores.split = rivals.split
)

select
    overall.dataset,
    duels.method,
    duels.split,
    duels.rating_count,
    duels.rmse,
    duels.mse,
    duels.mae,
    duels.rmse_uncapped,
    max(duels.error_ratio) filter (where duels.rival = 'global_mean') as error_ratio,
    max(duels.rival) filter (where duels.is_against_best) as best_method,
    max(duels.standard_error) filter (where duels.is_against_best) as standard_error,
    max(duels.standard_error) filter (where duels.rival = 'global_mean') as standard_error_vs_mean,
    duels.cold_count
from duels
inner join {{ ref('gbe', 'global_mean') }} as overall on duels.dataset_key = overall.fit_key
group by
    overall.dataset, duels.method, duels.split, duels.rating_count,
    duels.rmse, duels.mse, duels.mae, duels.rmse_uncapped, duels.cold_count
