{# Two ways for DuckDB to store a table with less work. A query gets the same rows and columns as from a plain
   table, which is what Spark builds. #}

{# A column costs as much to store when all its values are equal. So where the first rows show such a column, it
   becomes a generated one. A later row that differs leaves a null in the column `meta.never_null`, and the table
   is then built again in full. The macro `meta.when` says whether the first rows are cheap to read. #}
{% materialization lean_table, adapter='duckdb' %}
    {% set meta = config.get('meta') %}
    {% set constants = gbe.constants_in(sql, meta.often_constant) if gbe[meta.when]() and not adapter.is_ducklake(this) %}
    {% if not constants %}
        {{ return(materialization_table_duckdb()) }}
    {% endif %}

    {% set columns = gbe.describe('(' ~ sql ~ ')').columns %}
    {% set statements %}
        create table {{ this }} (
            {%- for column in columns %}
            {{ column.sql }} {{ column.type }} {{ 'as (' ~ constants[column.name] ~ ')' if column.name in constants }},
            {%- endfor %}
        );
        insert into {{ this }}
        select * exclude ({{ constants | join(', ') }}) replace (
            case
                when {% for name, value in constants.items() %}{{ name }} is not distinct from {{ value }} and {% endfor %}true
                    then {{ meta.never_null }}
            end as {{ meta.never_null }}
        )
        from ({{ sql }})
    {% endset %}
    {% do gbe.begin_table(load_relation(this), statements) %}
    {% if run_query('from ' ~ this ~ ' where ' ~ meta.never_null ~ ' is null limit 1').rows %}
        {% do run_query('create or replace table ' ~ this ~ ' as ' ~ sql) %}
    {% endif %}
    {{ return(gbe.commit_table()) }}
{% endmaterialization %}


{% materialization lean_table, adapter='spark' %}
    {{ return(materialization_table_spark()) }}
{% endmaterialization %}


{# Those of `names` that are null, or one number, in all of a query's first rows, each with that value.
   None if the query has too few rows for it to matter. #}
{% macro constants_in(query, names) %}
    {% set row_count = 50000 %}
    {% set sample %}
        select count(*) as row_count, list(distinct columns(lambda name: name in {{ names }}))[:2] as "\0"
        from (from ({{ query }}) limit {{ row_count }})
    {% endset %}
    {% set found = fromjson(run_query('select to_json(sample) from (' ~ sample ~ ') as sample').rows[0][0]) %}
    {% set constants = {} %}
    {% for name in names if found[name] and found[name] | length == 1 and found[name][0] is not string %}
        {% do constants.update({name: tojson(found[name][0])}) %}
    {% endfor %}
    {{ return(constants if found.row_count == row_count else none) }}
{% endmacro %}


{# For a model that often returns the table `meta.moves` just as it is. When the macro `meta.when` says so, DuckDB
   renames that table and leaves a view in its place, so that its rows are stored only once. #}
{% materialization table_or_move, adapter='duckdb' %}
    {% set meta = config.get('meta') %}
    {% set staged = load_relation(ref('gbe', meta.moves)) %}
    {% if not gbe[meta.when]() %}
        {% if staged.is_view %}
            {% do gbe.stop(meta.moves ~ ' is from a run with other settings. Select it too, or run everything.') %}
        {% endif %}
        {{ return(materialization_table_duckdb()) }}
    {% endif %}

    {% set statements %}
        {% if staged.is_table %}
            alter table {{ staged }} rename to {{ adapter.quote(this.identifier) }};
        {% endif %}
        create or replace view {{ staged }} as select * from {{ this }}
    {% endset %}
    {% do gbe.begin_table(staged.is_table and load_relation(this), statements) %}
    {{ return(gbe.commit_table()) }}
{% endmaterialization %}


{% materialization table_or_move, adapter='spark' %}
    {{ return(materialization_table_spark()) }}
{% endmaterialization %}


{% macro begin_table(earlier, statements) %}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks) }}
    {% call statement('main') %}
        {% if earlier %} drop {{ earlier.type }} {{ earlier }}; {% endif %}
        {{ statements }}
    {% endcall %}
    {% do adapter.cache_dropped(earlier) if earlier %}
{% endmacro %}


{% macro commit_table() %}
    {{ run_hooks(post_hooks) }}
    {% do adapter.commit() %}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmacro %}
