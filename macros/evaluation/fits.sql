{% macro fold_count() %}
    {{ return(gbe.setting('gbe_folds') or 5) }}
{% endmacro %}


{# The same on every engine, and in any row order. #}
{% macro pair_hash(user_id, item_id) -%}
    {{ gbe.hex_to_integer('substr(md5(' ~ user_id ~ " || '|' || " ~ item_id ~ '), 1, 8)') }}
{%- endmacro %}


{% macro fit_totals(side) -%}
    select
        fits.fit_key,
        ids.id_key + {{ gbe.key_offset('fits.fold') }} as {{ side }}_key,
        ids.id as {{ side }}_id,
        cast(row_number() over (partition by fits.fit_key order by ids.id) - 1 as int) as position,
        coalesce(totals.rating_count, 0) as rating_count,
        coalesce(totals.test_count, 0) as test_count,
        totals.mean_rating,
        totals.mean_rating - fits.global_mean as raw_bias
    from {{ ref('gbe', 'stg_ids') }} as ids
    inner join {{ ref('gbe', 'int_fits') }} as fits on ids.dataset_key = fits.dataset_key
    left join (
        select
            {{ side }}_key,
            count(*) filter (where not is_held_out) as rating_count,
            count(*) filter (where is_held_out) as test_count,
            avg(rating) filter (where not is_held_out) as mean_rating
        from {{ ref('gbe', 'int_fit_ratings') }}
        group by {{ side }}_key
    ) as totals on ids.id_key + {{ gbe.key_offset('fits.fold') }} = totals.{{ side }}_key
    where ids.side = '{{ side }}'
{%- endmacro %}


{# The cells that need a predictor's personal term: held-out ratings, training ratings, and the items on its lists.
   Scoring every training rating could cost more than the fit, so past `budget` only every nth user is scored. #}
{% macro cells_to_predict(predictor, work_per_user, budget) -%}
    select ratings.user_key, ratings.item_key
    from {{ ref('gbe', 'int_fit_ratings') }} as ratings
    inner join {{ ref('gbe', 'int_fits') }} as fits on ratings.fit_key = fits.fit_key
    inner join (
        select
            user_key,
            position % cast(ceil(sum({{ work_per_user }}) over (partition by fit_key) / {{ budget }}) as int) = 0 as is_sampled
        from {{ ref('gbe', 'int_fit_users') }}
    ) as users on ratings.user_key = users.user_key
    where not fits.is_implicit and (ratings.is_held_out or (fits.fold = 0 and users.is_sampled))
    union
    select picks.user_key, picks.item_key
    from {{ ref('gbe', 'int_picks') }} as picks
    inner join {{ ref('gbe', 'int_list_rules') }} as lists on picks.list_key = lists.list_key
    where not lists.is_implicit and lists.predictor = '{{ predictor }}'
{%- endmacro %}


{# The rankers whose lists are judged, each with the predictor that tells it what a user would dislike. #}
{% macro judged_rankers() %}
    {% set rankers = [] %}
    {% for ranker in gbe.rankers() %}
        {% do rankers.append(dict(ranker, number=loop.index, predictor=gbe.part_of(ranker.label, 'predictor'))) %}
    {% endfor %}
    {{ return(rankers) }}
{% endmacro %}


{# Of the wide columns METHOD_SUFFIX, the one of the method that a row names. #}
{% macro column_of(method, suffix) -%}
    case {{ method }}
        {%- for name in gbe.scored_names() %} when '{{ name }}' then {{ name }}{{ suffix }}{% endfor %} end
{%- endmacro %}


{% macro scored_names() %}
    {{ return(['global_mean'] + gbe.predictors() | map(attribute='name') | list) }}
{% endmacro %}


{# A row for each predictor that is scored, simplest first. #}
{% macro scored_methods() -%}
    select * from (
        values ('global_mean', 'global_mean', 0)
        {%- for predictor in gbe.predictors() %}, ('{{ predictor.name }}', '{{ predictor.label }}', {{ loop.index }}){% endfor %}
    ) as known (name, method, complexity)
{%- endmacro %}


{# The users or items of each judged list, with their biases under that list's predictor. #}
{% macro judged(side) -%}
    {%- for ranker in gbe.judged_rankers() %}
    {%- set biases = gbe.fitted_biases(side, ranker.predictor) %}
    {{ 'union all' if not loop.first }}
    select
        lists.list_key,
        lists.min_ratings,
        totals.*,
        {{ 'fitted.bias' if biases else 'coalesce(totals.raw_bias, 0)' }} as bias
    from {{ ref('gbe', 'int_fit_' ~ side ~ 's') }} as totals
    inner join {{ ref('gbe', 'int_list_rules') }} as lists on totals.fit_key = lists.fit_key
    {%- if biases %}
    left join {{ biases }} as fitted on totals.{{ side }}_key = fitted.{{ side }}_key
    {%- endif %}
    where not lists.is_result and lists.ranker = '{{ ranker.name }}'
    {%- endfor %}
{%- endmacro %}
