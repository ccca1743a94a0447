{% macro open_file(table) %}
    {{ return(adapter.dispatch('open_file', 'gbe')(table)) }}
{% endmacro %}

{% macro spark__open_file(table) %}
    {% do gbe.stop(table.where ~ ': only DuckDB reads files. Load it as a table or a seed, and use source or ref.') %}
{% endmacro %}

{% macro default__open_file(table) %}
    {# DuckDB takes [, * and ? in a path as wildcards unless they stand in brackets. #}
    {% set path = gbe.text(modules.re.sub('([*?\\[])', '[\\1]', table.target)) %}
    {% set is_parquet = (table.target | lower).endswith(('.parquet', '.pq')) %}
    {% if not run_query('select file from glob(' ~ path ~ ')').rows %}
        {{ return(none) }}
    {% elif table.options.get('format', 'parquet' if is_parquet else 'csv') == 'parquet' %}
        {{ return(gbe.describe('read_parquet(' ~ path ~ ', hive_partitioning = false)')) }}
    {% endif %}
    {{ return(gbe.open_csv(table, path)) }}
{% endmacro %}


{% macro open_csv(table, path) %}
    {% set file = 'read_csv(' ~ path ~ ', hive_partitioning = false, skip = ' ~ table.options.get('skip', 0) %}

    {% set first_line = run_query('select line || chr(10) from ' ~ file ~ ", auto_detect = false, header = false,
        strict_mode = false, delim = chr(0), quote = '', columns = {line: 'varchar'}) limit 1").rows %}
    {% if not first_line %}
        {% do gbe.stop(table.where ~ ' has no ratings: the file is empty.') %}
    {% endif %}
    {% set separators = modules.re.findall('"[^"]*"|([,;|\t]|::)', first_line[0][0] or '') | select | list %}
    {% set delimiter = table.options.get('delimiter') or separators | first | default(',') %}
    {% set file = file ~ ', delim = ' ~ gbe.text(delimiter) ~ ", quote = '\"', escape = '\"', comment = ''" %}

    {# The header is read as a row and the columns by position, so DuckDB renames and guesses nothing. #}
    {% set names = fromjson(run_query('select to_json([*columns(*)]) from ' ~ file ~ ', header = false,
        all_varchar = true, null_padding = true, strict_mode = false, ignore_errors = true, parallel = false,
        sample_size = 1) limit 1').rows[0][0]) %}
    {% set has_header = table.options.get('header', true) %}
    {% set columns, types = [], [] %}
    {% for name in names %}
        {% if name is not none or not has_header or names[loop.index:] | select | first %}
            {% do columns.append({'name': (name or '') if has_header else loop.index | string, 'sql': 'c' ~ loop.index}) %}
            {% do types.append('c' ~ loop.index ~ ": 'varchar'") %}
        {% endif %}
    {% endfor %}
    {% set file = file ~ ', header = ' ~ has_header ~ ', columns = {' ~ types | join(', ') ~ '}' %}

    {# Sampling tells the planner how large the file is, but it reports a broken line without its number.
       So the lines that it samples are read without it first. #}
    {% do run_query('select count(c1) from (from ' ~ file ~ ', auto_detect = false) limit 4096)') %}
    {{ return({'sql': file ~ ', sample_size = 1)', 'columns': columns}) }}
{% endmacro %}
