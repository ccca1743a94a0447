-- These read the run's input, or a copy of it that goes away with the work folder.
select view_name
from duckdb_views()
where database_name = current_database() and regexp_matches(sql, '\bread_(csv|parquet|json|ndjson)')
