-- The items that item_knn offers each user. Ranking by predicted rating would fill lists with items that few watch.

{{ config(enabled=gbe.uses('item_knn')) }}
{{ gbe.build_in_batches('int_item_knn_users', 'kept_count * ' ~ gbe.item_knn_weights_kept()) }}
{% set purposes = ['result'] * (gbe.ranker().name == 'item_knn') + ['judged'] * gbe.judges_lists() %}

with lists as (
    select * from {{ ref('gbe', 'int_list_rules') }}
    where ranker = 'item_knn'
),

{% for purpose in purposes %}
    {% set is_result = purpose == 'result' %}
    {{ purpose }}_users as (
        select
            lists.list_key,
            users.user_key
        from {{ ref('gbe', 'int_fit_users') }} as users
        inner join lists on users.fit_key = lists.fit_key
        where
            {{ 'lists.is_result' if is_result else 'not lists.is_result and users.test_count > 0' }}
            and {{ gbe.in_batch('users.user_key') }}
    ),

    {{ purpose }}_likings as (
        select ratings.*
        from {{ ref('gbe', 'int_item_knn_ratings') }} as ratings
        semi join {{ purpose }}_users as users on ratings.user_key = users.user_key
    ),

    {{ purpose }}_seen as (
        select ratings.*
        from {{ ref('gbe', 'int_fit_ratings') }} as ratings
        semi join {{ purpose }}_users as users on ratings.user_key = users.user_key
        {{ 'where not ratings.is_held_out' if not is_result }}
    ){{ ',' if not loop.last }}
{% endfor %}

{% for purpose in purposes %}
    {{ 'union all' if not loop.first }}
    select
        users.list_key,
        best.*
    from (
        {{ gbe.best_scored(
            purpose ~ '_likings',
            ref('gbe', 'int_item_weights') if purpose == 'result' else ref('gbe', 'int_item_knn_weights'),
            purpose ~ '_seen',
            gbe.offered(gbe.setting('gbe_top_n')),
        ) }}
    ) as best
    inner join {{ purpose }}_users as users on best.user_key = users.user_key
{% endfor %}
