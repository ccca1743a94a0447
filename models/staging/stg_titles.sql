-- A title for each item id, where a data set names a table of titles.

with titles as (
    select
        0 as dataset_key,
        '' as item_text,
        '' as title
    {% for dataset in gbe.datasets() if dataset.titles %}
        union all
        select
            {{ dataset.key }} as dataset_key,
            titles.*
        from ({{ gbe.titles(dataset.titles) }}) as titles
    {% endfor %}
)

select
    dataset_key,
    {{ gbe.trimmed('item_text') }} as item_id,
    min({{ gbe.trimmed('title') }}) as title
from titles
where title != ''
group by all
