-- Every user and item that the input names, with or without a rating.

{% set splits %}
    bit_or(case when rating is null then 0 when is_test then 2 else 1 end)
{% endset %}

with ids as (
    {% for side in ['user', 'item'] %}
        {{ 'union all' if not loop.first }}
        -- A key that is not hashed says it all, which spares comparing texts.
        select
            '{{ side }}' as side,
            {{ side }}_key as id_key,
            cast({{ side }}_key >> 32 as int) as dataset_key,
            {{ gbe.id_of(side ~ '_key', 'null') }} as id,
            cast(null as string) as last_spelling,
            {{ splits }} as splits
        from {{ ref('gbe', 'stg_ratings') }}
        where {{ side }}_key >= 0
        group by {{ side }}_key

        union all

        select
            '{{ side }}',
            {{ side }}_key,
            dataset_key,
            min({{ side }}_text),
            max({{ side }}_text),
            {{ splits }}
        from {{ ref('gbe', 'stg_ratings') }}
        where {{ side }}_key < 0
        group by {{ side }}_key, dataset_key
    {% endfor %}
)

select
    side,
    dataset_key,
    id_key,
    id,
    last_spelling,
    splits in (1, 3) as is_in_train,
    splits in (2, 3) as is_in_test
from ids
