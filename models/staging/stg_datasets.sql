-- The entries of gbe_datasets, as rows. Every other model waits for this one, which checks the settings.
{{ gbe.check_settings() }}
{{ gbe.stop_unless_stored() | trim }}
{{ config(pre_hook='{{ gbe.stop_if_names_are_taken() }}') }}

{% for dataset in gbe.datasets() %}
    {{ 'union all' if not loop.first }}
    select
        {{ dataset.key }} as dataset_key,
        {{ gbe.text(dataset.name) }} as dataset,
        {% for input in ['train', 'test', 'titles', 'eligible'] %}
            cast({{ gbe.text(dataset[input].label) if dataset[input] else 'null' }} as string) as {{ input }}_source,
        {% endfor %}
        cast({{ gbe.text(dataset.test_after) if dataset.test_after else 'null' }} as string) as test_after,
        {{ gbe.number(dataset.scale[0]) }} as scale_low,
        {{ gbe.number(dataset.scale[1]) }} as scale_high,
        {{ (dataset.implicit is true) | lower }} as is_implicit,
        cast({{ tojson(dataset.ignore_case) }} as boolean) as ignores_case,
        {{ (dataset.strict_codes is not false) | lower }} as has_strict_codes
{% endfor %}
