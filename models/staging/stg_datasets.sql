-- The entries of gbe_datasets, as rows.
{{ gbe.check_settings() }}

{% for dataset in gbe.datasets() %}
    {{ 'union all' if not loop.first }}
    select
        {{ dataset.key }} as dataset_key,
        {{ gbe.text(dataset.name) }} as dataset,
        {{ gbe.text(dataset.train.label) }} as train_source,
        nullif({{ gbe.text(dataset.test.label if dataset.test else '') }}, '') as test_source,
        {{ gbe.number(dataset.scale[0]) }} as scale_low,
        {{ gbe.number(dataset.scale[1]) }} as scale_high,
        {{ dataset.strict_codes | lower }} as has_strict_codes
{% endfor %}
