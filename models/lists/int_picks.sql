-- The items on each user's list, in order. The results leave out all that a user rated.
-- A list that is judged leaves out only the training ratings, so that it can find the held-out ones.

{% set personal_rankers = gbe.rankers() | selectattr('personal') | list %}
{{ config(materialized='table' if gbe.needs_fits() else 'ephemeral') }}

with lists as (
    select * from {{ ref('gbe', 'int_list_rules') }}
),

users as (
    select
        lists.list_key,
        users.user_key,
        users.bias,
        users.rating_count,
        users.test_count
    from {{ ref('gbe', 'user_bias') }} as users
    inner join lists on users.dataset = lists.dataset
    where lists.is_result
    {% if gbe.judges_lists() %}
        union all
        select * from {{ ref('gbe', 'int_judged_users') }}
    {% endif %}
),

ratings as {{ gbe.streamed() }} (
    {% if gbe.judges_lists() %}
        select * from {{ ref('gbe', 'int_fit_ratings') }}
    {% else %}
        select
            *,
            split = 'test' as is_held_out
        from {{ ref('gbe', 'ratings') }}
    {% endif %}
),

{% if personal_rankers %}
    scores as (
        {% for ranker in personal_rankers %}
            {{ 'union all' if not loop.first }}
            select
                list_key,
                user_key,
                item_key,
                list_score
            from {{ gbe.method_model(ranker.name, 'scores') }}
        {% endfor %}
    ),
{% endif %}

{{ gbe.pick_items(has_scores=personal_rankers | length > 0) }}

select * from picks
