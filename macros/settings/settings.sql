{% macro setting_rules() %}
    {{ return({
        'gbe_method': {'default': 'baseline', 'choices': gbe.methods() | list},
        'gbe_compare': {'default': false, 'choices': [true, false]},
        'gbe_top_n': {'default': 10, 'whole': true, 'range': [1, 1000]},
        'gbe_folds': {'default': none, 'whole': true, 'range': [2, 50]},
        'gbe_min_ratings': {'default': none, 'whole': true, 'range': [0, 1000000000]},
        'gbe_user_damping': {'default': none, 'range': [0, 1000000]},
        'gbe_item_damping': {'default': none, 'range': [0, 1000000]},
        'gbe_sweeps': {'default': 10, 'whole': true, 'range': [1, 30]},
        'gbe_neighbors': {'default': 40, 'whole': true, 'range': [1, 1000]},
        'gbe_neighbor_damping': {'default': 0.5, 'range': [0, 1000000]},
        'gbe_max_user_ratings': {'default': 3000, 'whole': true, 'range': [2, 1000000]},
        'gbe_max_pairs': {'default': 1000000000, 'whole': true, 'range': [1, 1000000000000000]},
        'gbe_batch_rows': {'default': 20000000, 'whole': true, 'range': [100000, 1000000000000000]},
        'gbe_max_items': {'default': 4000, 'whole': true, 'range': [2, 30000]},
        'gbe_factors': {'default': 16, 'whole': true, 'range': [1, 64]},
    }) }}
{% endmacro %}


{% macro setting(name) %}
    {% set rule = gbe.setting_rules()[name] %}
    {% set value = var(name, rule.default) %}
    {# env_var() gives text, even for a number. #}
    {% set value = fromyaml(value) if value is string and modules.re.fullmatch('[A-Za-z0-9.]+', value) else value %}
    {% if value is none %}
        {{ return(rule.default) }}
    {% elif rule.choices %}
        {% do gbe.require_one_of(value, rule.choices, name) %}
    {% elif value is boolean or value is not number or (rule.whole and value is not integer)
        or not rule.range[0] <= value <= rule.range[1] %}
        {% do gbe.stop(name ~ " is '" ~ value ~ "'. It must be a " ~ ('whole ' if rule.whole else '')
            ~ 'number from ' ~ rule.range | join(' to ') ~ '.') %}
    {% endif %}
    {{ return(value) }}
{% endmacro %}


{% macro check_settings() %}
    {% set names = ['gbe_datasets'] + gbe.setting_rules() | list %}
    {# dbt has no public list of a project's vars, so a version without this one checks only --vars. #}
    {% set project_vars = adapter.config.vars.to_dict() if adapter.config is defined and adapter.config.vars is defined else {} %}
    {% for given in [project_vars, project_vars.get('gbe') or {}, invocation_args_dict.get('vars') or {}] %}
        {% for name in given if (name | lower).startswith('gbe_') %}
            {% do gbe.require_one_of(name, names, 'A var name') %}
        {% endfor %}
    {% endfor %}
    {% for name in gbe.setting_rules() %}
        {% do gbe.setting(name) %}
    {% endfor %}
    {{ return('') }}
{% endmacro %}


{% macro require_one_of(value, choices, what) %}
    {% if value not in choices %}
        {% do gbe.stop(what ~ " is '" ~ value ~ "'. It must be one of: " ~ choices | join(', ') ~ '.') %}
    {% endif %}
{% endmacro %}


{% macro stop(message) %}
    {% do exceptions.raise_compiler_error('gbe: ' ~ modules.re.sub('[\x00-\x1f\x7f-\x9f]', ' ', message)) %}
{% endmacro %}
