-- The name that the database had when dbt made recommend_for, which calls its tables by that name.
select regexp_extract(macro_definition, '("[^"]+"|\w+)\.("[^"]+"|\w+)\.item_bias\b', 1) as name
from duckdb_functions()
where database_name = current_database() and schema_name = {schema} and function_name = 'recommend_for'
