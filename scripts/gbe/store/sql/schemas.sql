select schema_name
from duckdb_columns()
where database_name = current_database() and table_name = 'datasets' and column_name = 'format_version'
order by schema_name
