-- A list for each ranker in each fit that has held-out ratings. Clicks are judged unasked, as they have no RMSE.

{{ config(enabled=gbe.judges_lists(), materialized='ephemeral') }}

with floors as (
    select
        fit_key,
        {{ gbe.rating_floor() }} as min_ratings
    from {{ ref('gbe', 'int_fit_users') }}
    group by fit_key
)

{% for ranker in gbe.judged_rankers() %}
    {{ 'union all' if not loop.first }}
    select
        fits.fit_key + {{ gbe.key_offset(ranker.number) }} as list_key,
        fits.fit_key,
        fits.dataset_key,
        false as is_result,
        {{ gbe.ranker_columns(ranker, ranker.predictor) }},
        fits.global_mean,
        fits.scale_low,
        fits.scale_high,
        floors.min_ratings
    from {{ ref('gbe', 'int_fits') }} as fits
    inner join floors on fits.fit_key = floors.fit_key
    where fits.test_count > 0 {{ 'and fits.is_implicit' if not gbe.setting('gbe_compare') }}
{% endfor %}
