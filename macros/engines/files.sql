{% macro open_file(table) %}
    {{ return(adapter.dispatch('open_file', 'gbe')(table)) }}
{% endmacro %}

{% macro spark__open_file(table) %}
    {% do gbe.stop(table.where ~ ': only DuckDB reads files. Load it as a table or a seed, and use source or ref.') %}
{% endmacro %}

{% macro default__open_file(table) %}
    {# DuckDB takes [, * and ? in a path as wildcards unless they stand in brackets. #}
    {% set path = gbe.text(modules.re.sub('([*?\\[])', '[\\1]', table.target)) %}
    {% set suffix = modules.re.sub('[.]gz$', '', table.target | lower).rpartition('.')[2] %}
    {% set formats = {'parquet': 'parquet', 'pq': 'parquet', 'json': 'json', 'jsonl': 'json', 'ndjson': 'json'} %}
    {% set format = table.options.format or formats.get(suffix, 'csv') %}
    {# An entry that the gbe command wrote names a file that it has just read. #}
    {% if not table.options.literal and not run_query('select file from glob(' ~ path ~ ')').rows %}
        {{ return(none) }}
    {% elif format == 'parquet' %}
        {{ return(gbe.describe('read_parquet(' ~ path ~ ', hive_partitioning = false)')) }}
    {% endif %}
    {{ return(gbe.open_json(path) if format == 'json' else gbe.open_csv(table, path)) }}
{% endmacro %}


{# Keys are looked for in the whole file, and every value is read as text, so that no sample decides a type. #}
{% macro open_json(path) %}
    {% set file = 'read_json(' ~ path ~ ', hive_partitioning = false, ' %}
    {% set keys = 'sample_size = -1, maximum_depth = 1, map_inference_threshold = -1, field_appearance_threshold = 0)' %}
    {% set columns, types = [], [] %}
    {% for column in gbe.describe(file ~ keys).columns %}
        {% do columns.append({'name': column.name, 'sql': column.sql}) %}
        {% do types.append(gbe.text(column.name) ~ ": 'varchar'") %}
    {% endfor %}
    {{ return({'sql': file ~ 'columns = {' ~ types | join(', ') ~ '})', 'columns': columns}) }}
{% endmacro %}


{% macro open_csv(table, path) %}
    {% set file = 'read_csv(' ~ path ~ ', hive_partitioning = false, skip = ' ~ table.options.get('skip', 0)
        ~ ', encoding = ' ~ gbe.text(table.options.encoding or 'utf-8') %}
    {% set delimiter = table.options.delimiter or gbe.find_delimiter(file) %}
    {% set file = file ~ ', delim = ' ~ gbe.text(delimiter) ~ ", quote = '\"', escape = '\"', comment = ''" %}

    {# The header is read as a row and the columns by position, so DuckDB renames and guesses nothing. #}
    {% set first_row = run_query('select to_json([*columns(*)]) from ' ~ file ~ ', header = false, all_varchar = true,
        null_padding = true, strict_mode = false, ignore_errors = true, parallel = false, sample_size = 1) limit 1').rows %}
    {% if not first_row %}
        {% do gbe.stop(table.where ~ ' has no ratings: the file is empty.') %}
    {% endif %}
    {% set names = fromjson(first_row[0][0]) %}
    {% set has_header = table.options.get('header', true) %}
    {% set columns, types = [], [] %}
    {% for name in names %}
        {% if name is not none or not has_header or names[loop.index:] | select | first %}
            {% do columns.append({'name': (name or '') if has_header else loop.index | string, 'sql': 'c' ~ loop.index}) %}
            {% do types.append('c' ~ loop.index ~ ": 'varchar'") %}
        {% endif %}
    {% endfor %}
    {% set file = file ~ ', header = ' ~ has_header ~ ', columns = {' ~ types | join(', ') ~ '}, auto_detect = false' %}
    {% set may_wrap = table.options.skip or modules.re.search('[\r\n]', names | join) %}
    {{ return({'sql': file ~ (gbe.line_end(file) if may_wrap else '') ~ ')', 'columns': columns}) }}
{% endmacro %}


{# DuckDB takes a file's first line break for its line end, even within quotes, and then finds no rows. #}
{% macro line_end(file) %}
    {% for option in ['', ", new_line = '\\r\\n'", ", new_line = '\\n'", ", new_line = '\\r'"] %}
        {% do return(option) if run_query('select 1 from ' ~ file ~ option ~ ') limit 1').rows %}
    {% endfor %}
    {{ return('') }}
{% endmacro %}


{% macro find_delimiter(file) %}
    {% set lines = run_query('select to_json(list(line)) from (from ' ~ file ~ ", auto_detect = false, header = false,
        strict_mode = false, delim = chr(0), quote = '', columns = {line: 'varchar'}) where line != '' limit 100)").rows[0][0] %}
    {{ return(gbe.delimiter(fromjson(lines or '[]') or [], '\t')) }}
{% endmacro %}
