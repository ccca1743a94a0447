-- Copies of each data set that has no test ratings, each holding out another part of it.
-- A copy has keys of its own, so a method fits it like any other data set.

{{ config(enabled=gbe.needs_fits()) }}
{% set fold_count = gbe.fold_count() %}
{% set is_asked = gbe.setting('gbe_compare') or gbe.setting('gbe_folds') is not none %}

-- Unasked, large data gets one more fit rather than one for each fold. One fold of it is plenty to score.
with validated as (
    select
        dataset_key,
        case when {{ is_asked | lower }} or count(*) <= 50000 then {{ fold_count }} else 1 end as last_fold
    from {{ ref('gbe', 'ratings') }}
    group by dataset_key
    having not bool_or(split = 'test')
),

folds as (
    select
        dataset_key,
        {{ gbe.one_to('last_fold') }} as fold
    from validated
)

select
    cast(folds.dataset_key + folds.fold as int) as fit_key,
    ratings.user_key + {{ gbe.key_offset('folds.fold') }} as user_key,
    ratings.item_key + {{ gbe.key_offset('folds.fold') }} as item_key,
    ratings.rating,
    {{ gbe.pair_hash('ratings.user_id', 'ratings.item_id') }} % {{ fold_count }} + 1 = folds.fold as is_held_out
from {{ ref('gbe', 'ratings') }} as ratings
inner join folds on ratings.dataset_key = folds.dataset_key
