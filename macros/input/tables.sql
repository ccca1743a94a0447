{% macro open_table(table) %}
    {% set relation = none %}
    {% if table.kind != 'file' %}
        {# A ref names its project, or dbt warns that a package reads from the project that installs it. #}
        {% set names = [project_name, table.target] if table.target is string else table.target %}
        {% set relation = ref(*names) if table.kind == 'ref' else source(*names) %}
    {% endif %}
    {% if not execute %}
        {{ return(none) }}
    {% endif %}

    {% set input = gbe.open_relation(table, relation) if relation else gbe.open_file(table) %}
    {# Compiling and documenting work before the input exists. Building does not. #}
    {% if not input and flags.WHICH in ['run', 'build', 'retry'] %}
        {% do gbe.stop(table.where ~ ' does not exist. ' ~ {
            'file': 'Check the path: it is relative to the folder that dbt runs in.',
            'ref': 'Run `dbt seed` first, or `dbt build`, which builds seeds and models in order.',
            'source': 'Check the schema and table name of the source.',
        }[table.kind]) %}
    {% endif %}
    {{ return(input) }}
{% endmacro %}


{% macro open_relation(table, relation) %}
    {% if relation.is_cte %}
        {% do gbe.stop(table.where ~ ' is ephemeral, so its columns are unknown. Materialize it as a view.') %}
    {% endif %}
    {# A source may be a file that the adapter reads in place: then it is in no catalog. #}
    {% if not relation.external %}
        {# load_relation() would refuse a table whose name differs in letter case, although the engine takes it. #}
        {% if relation.identifier | lower not in gbe.names_beside(relation) %}
            {{ return(none) }}
        {% endif %}
    {% endif %}
    {{ return(gbe.describe(relation | string)) }}
{% endmacro %}


{% macro describe(from_sql) %}
    {% set columns = [] %}
    {% for row in run_query('describe select * from ' ~ from_sql) %}
        {% set name = row[0] | string %}
        {% do columns.append({'name': name, 'sql': gbe.identifier(name), 'type': row[1] | lower}) %}
    {% endfor %}
    {{ return({'sql': from_sql, 'columns': columns}) }}
{% endmacro %}


{% macro is_built(relation) %}
    {{ return(execute and relation.is_cte is defined and not relation.is_cte and load_relation(relation) is not none) }}
{% endmacro %}


{# Before its first build, a relation is compiled as if it had every column, and rows. #}
{% macro has_column(relation, name) %}
    {{ return(not gbe.is_built(relation) or name in gbe.describe(relation).columns | map(attribute='name')) }}
{% endmacro %}


{% macro has_rows(relation) %}
    {{ return(not gbe.is_built(relation) or run_query('select 1 from ' ~ relation ~ ' limit 1').rows | length > 0) }}
{% endmacro %}


{% macro find_column(table, input, role, default_name=none, default_position=none, required=true) %}
    {% set wanted = table.options.get(role, default_position) %}
    {% if wanted is false and not required %}
        {{ return(none) }}
    {% endif %}

    {% set exact, loose = [], [] %}
    {% for column in input.columns %}
        {% set name = column.name | trim | lower %}
        {% if wanted is none %}
            {% if default_name and modules.re.match(default_name, modules.re.sub('[ _-]', '', name)) %}
                {% do loose.append(column) %}
            {% endif %}
        {% elif wanted == (loop.index if wanted is integer else column.name) %}
            {% do exact.append(column) %}
        {% elif wanted is string and name == wanted | trim | lower %}
            {% do loose.append(column) %}
        {% endif %}
    {% endfor %}

    {% set found = exact or loose %}
    {% if found | length == 1 %}
        {{ return(found[0]) }}
    {% elif found or required or wanted is not none %}
        {% do gbe.stop(table.where ~ ' has ' ~ ('more than one ' if found else 'no ') ~ role ~ ' column'
            ~ ('' if wanted is none else " '" ~ wanted ~ "'") ~ '. Its columns are: '
            ~ input.columns[:20] | join(', ', attribute='name') ~ '. Set `' ~ role
            ~ '` to a name or a position' ~ (', or `layout: wide` if each column is an item.' if required else '.')) %}
    {% endif %}
    {{ return(none) }}
{% endmacro %}
