-- Everything that someone created in the database.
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
        if(function_type = 'table_macro', 'macro table', 'macro') as kind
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
    union all
    select
        database_name,
        schema_name,
        schema_name as name,
        'schema' as kind
    from duckdb_schemas()
    where schema_name != 'main'
)

select distinct
    kind,
    lower(name) as name,
    -- Two entries with one address cannot both exist.
    lower(schema_name) || '.' || lower(name) || if(kind in ('table', 'view'), '', ' ' || kind) as address
from entries
where database_name = current_database()
