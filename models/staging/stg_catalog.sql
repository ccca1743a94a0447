-- The title of each item and whether a list may hold it, where a data set names such tables.
-- depends_on: {{ ref('gbe', 'stg_datasets') }}

with named as (
    {{ gbe.no_rows({'dataset_key': 'int', 'is_listed': 'boolean', 'item_text': 'string', 'title': 'string'}) }}
    {% for dataset in gbe.datasets() %}
        {% for table, has_titles in [(dataset.titles, true), (dataset.eligible, false)] if table %}
            union all
            select
                {{ dataset.key }} as dataset_key,
                {{ (not has_titles) | lower }} as is_listed,
                facts.*
            from ({{ gbe.item_facts(table, has_titles) }}) as facts
        {% endfor %}
    {% endfor %}
),

cleaned as (
    select
        dataset_key,
        is_listed,
        {{ gbe.clean_id('item_text') }} as item_id,
        nullif({{ gbe.trimmed('title') }}, '') as title
    from named
)

select
    {{ gbe.id_key(gbe.plain_integer('item_id'), 'item_id') }} as item_key,
    min(title) as title,
    bool_or(is_listed) as is_listed
from cleaned
group by item_key
