{% macro example_datasets() %}
    {{ return({
        'critics': {'ref': 'critic_ratings', 'layout': 'wide', 'scale': [1, 5]},
        'presidents': {'ref': 'president_train', 'test_ref': 'president_test', 'layout': 'wide', 'scale': [1, 5]},
        'samples': {'ref': 'sample_ratings', 'layout': 'wide', 'scale': [1, 5]},
    }) }}
{% endmacro %}


{% macro builds_examples() %}
    {{ return(project_name == 'gbe' and not var('gbe_datasets', none)) }}
{% endmacro %}


{% macro is_configured() %}
    {{ return(project_name == 'gbe' or not not var('gbe_datasets', none)) }}
{% endmacro %}


{% macro entries() %}
    {% set entries = gbe.example_datasets() if gbe.builds_examples() else var('gbe_datasets', none) or {} %}
    {% if entries is not mapping %}
        {% do gbe.stop("gbe_datasets is '" ~ entries ~ "'. Write it as {films: {file: ratings.csv}}.") %}
    {% endif %}
    {{ return(entries) }}
{% endmacro %}


{% macro has_clicks() %}
    {% for entry in gbe.entries().values() if entry is mapping and gbe.with_env_vars(entry.implicit, 'implicit') %}
        {{ return(true) }}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}


{% macro datasets() %}
    {% set datasets = [] %}
    {% for name, given in gbe.entries().items() %}
        {% set entry = given if given is mapping and given.literal else gbe.with_env_vars(given) %}
        {% do gbe.check_entry(name, entry) %}
        {% set missing = entry.get('missing', []) %}
        {% do datasets.append({
            'key': gbe.dataset_key(name),
            'name': name | string,
            'train': gbe.entry_table(name, entry, ''),
            'test': gbe.entry_table(name, entry, 'test_'),
            'titles': gbe.entry_table(name, entry, 'titles_'),
            'eligible': gbe.entry_table(name, entry, 'eligible_'),
            'scale': entry.get('scale') or [none, none],
            'missing': missing if missing is sequence and missing is not string else [missing],
            'words': entry.get('words') or {},
            'implicit': entry.get('implicit', false),
            'test_after': entry.get('test_after'),
            'ignore_case': entry.get('ignore_case', false if entry.get('layout') == 'wide' else none),
            'strict_codes': entry.get('strict_codes', true),
        }) %}
    {% endfor %}
    {{ return(datasets) }}
{% endmacro %}


{# dbt renders a var that is a string, but not the strings inside one. Only env_var() is filled in, so that
   braces in a file or column name stay text. #}
{% macro with_env_vars(value, setting=none) %}
    {% if value is mapping %}
        {% set filled = {} %}
        {% for name, inner in value.items() %}
            {% do filled.update({name: gbe.with_env_vars(inner, name)}) %}
        {% endfor %}
        {{ return(filled) }}
    {% elif value is sequence and value is not string %}
        {% set filled = [] %}
        {% for inner in value %}
            {% do filled.append(gbe.with_env_vars(inner, setting)) %}
        {% endfor %}
        {{ return(filled) }}
    {% elif value is not string or 'env_var' not in value %}
        {{ return(value) }}
    {% endif %}

    {% set call = '[{][{] *env_var[(] *([\'"])(.*?)\\1 *(?:, *([\'"]?)(.*?)\\3 *)?[)] *(?:[|] *\\w+ *)?[}][}]' %}
    {% set text = namespace(filled='', end=0) %}
    {% for match in modules.re.finditer(call, value) %}
        {% set text.filled = text.filled ~ value[text.end:match.start()] ~ env_var(match[2], match[4]) %}
        {% set text.end = match.end() %}
    {% endfor %}
    {% set filled = text.filled ~ value[text.end:] %}
    {% set is_typed = setting in ['scale', 'skip', 'header', 'implicit', 'ignore_case', 'strict_codes', 'items_in_rows'] %}
    {{ return(fromyaml(filled) if is_typed else filled) }}
{% endmacro %}


{% macro entry_table(name, entry, prefix) %}
    {% set kinds = [] %}
    {% for kind in ['file', 'ref', 'source'] if prefix ~ kind in entry %}
        {% do kinds.append(kind) %}
    {% endfor %}
    {% if prefix and not kinds %}
        {{ return(none) }}
    {% elif kinds | length != 1 %}
        {% do gbe.stop("Data set '" ~ name ~ "' needs exactly one of "
            ~ prefix ~ 'file, ' ~ prefix ~ 'ref and ' ~ prefix ~ 'source.') %}
    {% endif %}

    {% set kind, target = kinds[0], entry[prefix ~ kinds[0]] %}
    {% set is_pair = target is sequence and target is not string and target | select('string') | list | length == 2 %}
    {% if not ((is_pair and kind != 'file') or (target is string and kind != 'source')) %}
        {% do gbe.stop("Data set '" ~ name ~ "': " ~ prefix ~ kind ~ " is '" ~ target ~ "'. It must be "
            ~ ('[source name, table name].' if kind == 'source' else 'a name.')) %}
    {% endif %}

    {% set options = dict(entry) if prefix in ['', 'test_'] else {} %}
    {% do options.pop('label', none) if prefix %}
    {% do options.update(entry.get(prefix ~ 'options', {})) %}
    {% set label = options.get('label') or (target | join('.') if is_pair else target) %}
    {{ return({
        'kind': kind,
        'target': target,
        'options': options,
        'label': label,
        'where': "Data set '" ~ name ~ "', " ~ label,
    }) }}
{% endmacro %}
