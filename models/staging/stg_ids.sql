-- Every user and item that the input names, with or without a rating.

{% set splits %}
    bool_or(rating is not null and not is_test) as is_in_train,
    bool_or(rating is not null and is_test) as is_in_test
{% endset %}

with spellings as (
    {% for side in ['user', 'item'] %}
        {{ 'union all' if not loop.first }}
        -- Without a text, the key says it all, and is far quicker to group by.
        select
            '{{ side }}' as side,
            {{ side }}_key as id_key,
            cast({{ side }}_key >> 32 as int) as dataset_key,
            cast(null as string) as spelling,
            {{ splits }}
        from {{ ref('gbe', 'stg_ratings') }}
        where {{ side }}_text is null
        group by {{ side }}_key

        union all

        select
            '{{ side }}' as side,
            {{ side }}_key as id_key,
            dataset_key,
            {{ side }}_text as spelling,
            {{ splits }}
        from {{ ref('gbe', 'stg_ratings') }}
        where {{ side }}_text is not null
        group by {{ side }}_key, dataset_key, {{ side }}_text
    {% endfor %}
)

select
    side,
    dataset_key,
    id_key,
    {{ gbe.id_of('id_key', 'min(spelling)') }} as id,
    max(spelling) as last_spelling,
    bool_or(is_in_train) as is_in_train,
    bool_or(is_in_test) as is_in_test
from spellings
group by side, dataset_key, id_key
-- Only a blank id has no key.
having count(id_key) > 0
