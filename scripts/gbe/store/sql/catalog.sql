-- Everything that someone created in the database. A relation is a table or view in the main schema.
with entries as (
    select
        database_name,
        schema_name,
        table_name as name,
        'table' as kind
    from duckdb_tables()
    union all
    select
        database_name,
        schema_name,
        view_name as name,
        'view' as kind
    from duckdb_views()
    where not internal
    union all
    select
        database_name,
        schema_name,
        function_name as name,
        'macro' as kind
    from duckdb_functions()
    where not internal
    union all
    select
        database_name,
        schema_name,
        sequence_name as name,
        'sequence' as kind
    from duckdb_sequences()
    union all
    select
        database_name,
        schema_name,
        type_name as name,
        'type' as kind
    from duckdb_types()
    where not internal
)

select
    kind,
    lower(name) as name,
    schema_name = 'main' and kind in ('table', 'view') as is_relation
from entries
where database_name = current_database()
