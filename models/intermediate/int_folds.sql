-- Five copies of each data set that has no test ratings, each holding out a different fifth.
-- A copy has keys of its own, so the models downstream fit it like any other data set.

{{ config(enabled=gbe.uses_folds()) }}

with validated as (
    select dataset_key
    from {{ ref('gbe', 'int_ratings') }}
    group by dataset_key
    having
        not bool_or(is_test)
    {% if not gbe.setting('gbe_compare') %}
            and count(*) <= 50000  -- Unasked, only where five more fits are cheap.
        {% endif %}
),

ids as (
    select distinct
        field,
        id_key,
        id
    from {{ ref('gbe', 'stg_ids') }}
),

assigned as (
    select
        ratings.*,
        {{ gbe.pair_hash('users.id', 'items.id') }} % 5 + 1 as held_out_in
    from {{ ref('gbe', 'int_ratings') }} as ratings
    inner join validated on ratings.dataset_key = validated.dataset_key
    inner join ids as users on users.field = 'user' and ratings.user_key = users.id_key
    inner join ids as items on items.field = 'item' and ratings.item_key = items.id_key
),

folds as (
    select
        numbers.fold,
        numbers.fold * (select max(ids.id_key) from ids) as key_offset
    from (values (1), (2), (3), (4), (5)) as numbers (fold)
)

select
    assigned.dataset_key,
    folds.fold,
    assigned.dataset_key + folds.key_offset as fit_key,
    assigned.user_key + folds.key_offset as user_key,
    assigned.item_key + folds.key_offset as item_key,
    assigned.rating,
    assigned.held_out_in = folds.fold as is_held_out
from assigned
cross join folds
