{# Lists for users who need not be in the data, from a relation with the columns user_id, item_id and rating.
   It is called from other projects' models, which do not see gbe's vars, so it knows only what the tables say. #}
{% macro recommend_for(ratings, dataset, top_n=none) -%}
    {%- set lists = ref('gbe', 'int_list_rules') -%}
    {%- set columns = {} -%}
    {%- for column in (gbe.describe(ratings).columns if gbe.is_built(ratings) else []) -%}
        {%- do columns.update({column.name | lower: column}) -%}
    {%- endfor -%}
    {%- set has_rating = 'rating' in columns or not columns -%}
    {%- if top_n is not none and (top_n is not integer or top_n < 1) -%}
        {%- do gbe.stop("recommend_for: top_n is '" ~ top_n ~ "'. It must be a whole number from 1.") -%}
    {%- elif execute and flags.WHICH in ['run', 'build'] and not invocation_args_dict.empty -%}
        {%- set found = run_query('select is_implicit from ' ~ lists ~ ' where dataset = ' ~ gbe.text(dataset)).rows -%}
        {%- if not found -%}
            {%- do gbe.stop("recommend_for: there is no data set '" ~ dataset ~ "' in gbe_datasets.") -%}
        {%- elif not (has_rating or found[0][0]) -%}
            {%- do gbe.stop('recommend_for: ' ~ ratings ~ ' needs the columns user_id, item_id and rating.') -%}
        {%- endif -%}
    {%- endif -%}
    {%- set given -%}
        select
            user_id,
            {{ gbe.id_text(columns.item_id or {'sql': 'item_id'}) }} as item_id,
            {{ 'rating' if has_rating else 1 }} as rating
        from {{ ratings }}
    {%- endset -%}
    {{ gbe.lists_for(given, gbe.text(dataset), top_n or 'null') }}
    where picks.place is not null
{%- endmacro %}


{# The same for one person in the DuckDB CLI: from recommend_for('films', map {'1': 5, '32': 4}). #}
{% macro create_recommend_for() -%}
    {%- set lists = ref('gbe', 'int_list_rules') -%}
    {%- set given -%}
        select 1 as user_id, rated.key as item_id, rated.value as rating
        from (select unnest(list_append(map_entries(rated_items::map(varchar, double)), null)) as rated)
    {%- endset -%}
    {%- set query = gbe.lists_for(given, 'dataset_name', 'top_n') -%}
    {%- if target.type == 'duckdb' -%}
        create or replace macro {{ this.incorporate(path={'identifier': 'recommend_for'}) }}(
            dataset_name, rated_items, top_n := null
        ) as table
        select listed.rank, listed.item_id, listed.title, listed.prediction, listed.reason,
            listed.prediction_capped, listed.list_score, listed.is_poor_pick
        from (select any_value(scale_low) as low, any_value(scale_high) as high, count(*) as found
            from {{ lists }} where dataset = dataset_name and is_result) as scale
        left join ({{ query }}) as listed on true
        where case
            when scale.found = 0 then error('gbe: There is no data set ''' || coalesce(dataset_name, '') || '''.')
            when top_n < 1 then error('gbe: top_n must be 1 or more.')
            when list_min(map_values(rated_items::map(varchar, double))) < scale.low
                or list_max(map_values(rated_items::map(varchar, double))) > scale.high
                then error('gbe: A rating is outside the scale ' || scale.low || ' to ' || scale.high || '.')
            when not isfinite(list_sum(map_values(rated_items::map(varchar, double))))
                then error('gbe: A rating is not a finite number.')
            when listed.unknown_items is not null then error('gbe: There is no item ' || listed.unknown_items || '.')
            else listed.rank is not null
        end
        order by listed.rank
    {%- endif -%}
{%- endmacro %}


{# A user with nothing left to list gets one row without a rank. #}
{% macro lists_for(given, dataset, top_n) -%}
with lists as (
    select
        list_key, dataset, is_result, is_implicit, is_personal, is_by_count, ignores_case,
        global_mean, scale_low, scale_high, mean_log_count, user_damping,
        coalesce({{ top_n }}, list_length) as pick_count
    from {{ ref('gbe', 'int_list_rules') }}
    where is_result and dataset = {{ dataset }}
),

items as {{ gbe.streamed() }} (
    select * from {{ ref('gbe', 'item_bias') }} where dataset = {{ dataset }}
),

given as (
    select
        user_id as user_key,
        {{ gbe.clean_id('cast(item_id as string)') }} as item_id,
        cast(rating as double) as rating
    from ({{ given }}) as their_rows
),

matched as (
    select
        given.user_key,
        min(given.item_id) as item_id,
        items.item_key,
        items.bias as item_bias,
        case
            when bool_or(lists.is_implicit) then nullif(greatest(sum(coalesce(given.rating, 1)), 0), 0)
            else avg(given.rating)
        end as rating
    from given
    cross join lists
    left join (
        select items.*, case when lists.ignores_case then {{ gbe.caseless('items.item_id') }} else items.item_id end as spelling
        from items cross join lists
    ) as items on case when lists.ignores_case then {{ gbe.caseless('given.item_id') }} else given.item_id end = items.spelling
        -- A rating off the scale is passed over, like an unknown item.
        and coalesce(given.rating between lists.scale_low and lists.scale_high, abs(given.rating) < 1e12, true)
    group by given.user_key, items.item_key, items.bias, case when items.item_key is null then given.item_id end
),

ratings as (
    select *, false as is_held_out from matched where item_key is not null and rating is not null
),

-- A user's bias is the last step of the fit, which needs no other user.
users as (
    select
        lists.list_key,
        everyone.user_key,
        everyone.unknown_items,
        count(ratings.rating) as rating_count,
        0 as test_count,
        avg(ratings.rating) as mean_rating,
        coalesce(
            sum(ratings.rating - lists.global_mean - ratings.item_bias) / nullif(lists.user_damping + count(ratings.rating), 0),
            avg(ratings.rating) - lists.global_mean,
            0
        ) as bias
    from (
        select user_key, {{ gbe.joined('case when item_key is null then ' ~ gbe.text("'") ~ ' || item_id || ' ~ gbe.text("'") ~ ' end') }} as unknown_items
        from matched
        group by user_key
    ) as everyone
    cross join lists
    left join ratings on everyone.user_key = ratings.user_key
    group by lists.list_key, lists.global_mean, lists.user_damping, everyone.user_key, everyone.unknown_items
),

likings as (
    select ratings.user_key, ratings.item_key, {{ gbe.liking('ratings.rating', 'lists') }} as liking
    from ratings cross join lists
),

scores as (
    select lists.list_key, best.*
    from (
        {{ gbe.best_scored('likings', ref('gbe', 'int_item_weights'), 'ratings', gbe.offered('(select max(pick_count) from lists)')) }}
    ) as best
    cross join lists
),

{{ gbe.pick_items(has_scores=true) }},

{{ gbe.liked_neighbors() }}
{%- set prediction = gbe.prediction('lists.global_mean', 'users.bias', 'items.bias') %}

select
    users.user_key as user_id,
    picks.place as rank,
    items.item_id,
    items.title,
    {{ prediction }} as prediction,
    {{ gbe.capped(prediction, 'lists') }} as prediction_capped,
    {{ gbe.explanation(prediction, has_scores=true) }},
    users.unknown_items
from users
inner join lists on users.list_key = lists.list_key
left join picks on users.user_key = picks.user_key
left join items on picks.item_key = items.item_key
left join liked on picks.user_key = liked.user_key and picks.item_key = liked.item_key
{%- endmacro %}
