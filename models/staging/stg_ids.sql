-- Every user and item that the input names, with or without a rating.

{% for side in ['user', 'item'] %}
    {{ 'union all' if not loop.first }}
    select
        '{{ side }}' as side,
        min(dataset_key) as dataset_key,
        {{ side }}_key as id_key,
        {{ gbe.id_of(side ~ '_key', 'min(' ~ side ~ '_text)') }} as id,
        max({{ side }}_text) as last_spelling,
        max(dataset_key) as last_dataset_key,
        bool_or(rating is not null and not is_test) as is_in_train,
        bool_or(rating is not null and is_test) as is_in_test
    from {{ ref('gbe', 'stg_ratings') }}
    where {{ side }}_key is not null
    group by {{ side }}_key
{% endfor %}
