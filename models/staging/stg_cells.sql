-- Every input in one long form, as text. A wide table is unpivoted, gaps included.

{{ config(materialized='view') }}

with cells as (
    {% for dataset in gbe.datasets() %}
        {{ 'union all' if not loop.first }}
        select
            {{ dataset.key }} as dataset_key,
            false as is_test,
            train_cells.*
        from ({{ gbe.cells(dataset.train) }}) as train_cells
        {% if dataset.test %}
            union all
            select
                {{ dataset.key }} as dataset_key,
                true as is_test,
                test_cells.*
            from ({{ gbe.cells(dataset.test) }}) as test_cells
        {% endif %}
    {% endfor %}
)

select
    dataset_key,
    is_test,
    coalesce(user_text, '') as user_text,
    coalesce(item_text, '') as item_text,
    coalesce(rating_text, '') as rating_text,
    time_text
from cells
