{% macro check_entry(name, entry) %}
    {% set where = "Data set '" ~ name ~ "'" %}
    {% set file = ['format', 'delimiter', 'header', 'skip', 'encoding', 'label'] %}
    {% set reading = file + ['layout', 'items_in_rows', 'user', 'item', 'rating', 'time'] %}
    {% set inputs = ['file', 'ref', 'source'] %}
    {% for prefix in ['test_', 'titles_', 'eligible_'] %}
        {% do inputs.extend([prefix ~ 'file', prefix ~ 'ref', prefix ~ 'source', prefix ~ 'options']) %}
    {% endfor %}
    {% do gbe.check_options(where, entry, inputs + reading + [
        'scale', 'missing', 'words', 'strict_codes', 'ignore_case', 'implicit', 'test_after', 'literal',
    ]) %}
    {% for name, names in [('test_options', reading), ('titles_options', file + ['item', 'title']),
        ('eligible_options', file + ['item'])] if name in entry %}
        {% do gbe.check_options(where ~ ', ' ~ name, entry[name], names) %}
    {% endfor %}

    {% if entry.implicit and entry.scale %}
        {% do gbe.stop(where ~ ': counts have no scale. Remove `scale` or `implicit`.') %}
    {% elif entry.test_after and (entry.test_file or entry.test_ref or entry.test_source) %}
        {% do gbe.stop(where ~ ' has test ratings already. Remove them or `test_after`.') %}
    {% endif %}
{% endmacro %}


{% macro check_options(where, options, names) %}
    {% if options is not mapping %}
        {% do gbe.stop(where ~ " is '" ~ options ~ "'. It must be a mapping, such as {file: ratings.csv}.") %}
    {% endif %}
    {% for name, value in options.items() %}
        {% do gbe.require_one_of(name, names, where ~ ': a setting') if name not in names %}
        {% set expected = gbe.expected_instead(name, value) if value is not none %}
        {% if expected %}
            {% do gbe.stop(where ~ ': ' ~ name ~ " is '" ~ value ~ "'. It must be " ~ expected ~ '.') %}
        {% endif %}
    {% endfor %}
{% endmacro %}


{% macro expected_instead(name, value) %}
    {% set choices = {'layout': ['long', 'wide'], 'format': ['csv', 'parquet', 'json']} %}
    {% set date = '[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])([ T][0-2][0-9](:[0-5][0-9]){1,2})?' %}
    {% if name in choices and value not in choices[name] %}
        {{ return('one of: ' ~ choices[name] | join(', ')) }}
    {% elif name in ['header', 'strict_codes', 'implicit', 'ignore_case', 'items_in_rows', 'literal'] and value is not boolean %}
        {{ return('true or false') }}
    {% elif name == 'skip' and not (value is integer and value >= 0) %}
        {{ return('a number of lines') }}
    {% elif name == 'scale' and not (value is sequence and value | length == 2
        and value | select('number') | list | length == 2 and -1e12 < value[0] < value[1] < 1e12) %}
        {{ return('[lowest, highest], such as [1, 5]') }}
    {% elif name == 'words' and (value is not mapping or value.values() | reject('number') | list
        or value | select('boolean') | list) %}
        {{ return("a number for each word, such as {Superb: 5, 'Yes': 1}") }}
    {% elif name == 'test_after' and not modules.re.fullmatch(date, value | string) %}
        {{ return('a date, such as 2017-01-01') }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}
