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


{% macro datasets() %}
    {% set entries = gbe.example_datasets() if gbe.builds_examples() else var('gbe_datasets', none) or {} %}
    {% if entries is not mapping %}
        {% do gbe.stop("gbe_datasets is '" ~ entries ~ "'. Write it as {films: {file: ratings.csv}}.") %}
    {% endif %}

    {% set datasets = [] %}
    {% for name, entry in entries.items() %}
        {% do gbe.check_entry(name, entry) %}
        {% set missing = entry.get('missing', []) %}
        {% do datasets.append({
            'key': loop.index,
            'name': name | string,
            'train': gbe.entry_table(name, entry, ''),
            'test': gbe.entry_table(name, entry, 'test_'),
            'titles': gbe.entry_table(name, entry, 'titles_'),
            'scale': entry.get('scale') or [none, none],
            'missing': missing if missing is sequence and missing is not string else [missing],
            'strict_codes': entry.get('strict_codes', false),
        }) %}
    {% endfor %}
    {{ return(datasets) }}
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

    {% set options = {} if prefix == 'titles_' else dict(entry) %}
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


{% macro check_entry(name, entry) %}
    {% set where = "Data set '" ~ name ~ "'" %}
    {% set reading = ['layout', 'user', 'item', 'rating', 'time', 'format', 'delimiter', 'header', 'skip', 'label'] %}
    {% do gbe.check_options(where, entry, reading + [
        'file', 'ref', 'source', 'scale', 'missing', 'strict_codes',
        'test_file', 'test_ref', 'test_source', 'test_options',
        'titles_file', 'titles_ref', 'titles_source', 'titles_options',
    ]) %}
    {% do gbe.check_options(where ~ ', test_options', entry.get('test_options', {}), reading) %}
    {% do gbe.check_options(where ~ ', titles_options', entry.get('titles_options', {}),
        ['item', 'title', 'format', 'delimiter', 'header', 'skip']) %}

    {% set scale = entry.get('scale') %}
    {% if scale is not none and not (scale is sequence and scale | length == 2
        and scale | select('number') | list | length == 2 and -1e12 < scale[0] < scale[1] < 1e12) %}
        {% do gbe.stop(where ~ ": scale is '" ~ scale ~ "'. It must be [lowest, highest], such as [1, 5].") %}
    {% endif %}
{% endmacro %}


{% macro check_options(where, options, names) %}
    {% if options is not mapping %}
        {% do gbe.stop(where ~ " is '" ~ options ~ "'. It must be a mapping, such as {file: ratings.csv}.") %}
    {% endif %}
    {% set choices = {
        'layout': ['long', 'wide'],
        'format': ['csv', 'parquet'],
        'header': [true, false],
        'strict_codes': [true, false],
    } %}
    {% for name, value in options.items() %}
        {% do gbe.require_one_of(name, names, where ~ ': a setting') %}
        {% if name in choices %}
            {% do gbe.require_one_of(value, choices[name], where ~ ': ' ~ name) %}
        {% elif name == 'skip' and not (value is integer and value >= 0) %}
            {% do gbe.stop(where ~ ": skip is '" ~ value ~ "'. It must be a number of lines.") %}
        {% endif %}
    {% endfor %}
{% endmacro %}
