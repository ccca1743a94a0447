name: gbe
profile: gbe
require-dbt-version: ">=1.11.0"

test-paths: [tests/data]
clean-targets: [target, logs]

flags:
  send_anonymous_usage_stats: false

# With no gbe_datasets, the examples in seeds/ are built. docs/dbt.md lists every setting.
#
# vars:
#   gbe_datasets:
#     films: {file: ratings.csv, user: userId, item: movieId, rating: rating}
#   gbe_method: baseline
#   gbe_top_n: 10

models:
  gbe:
    +materialized: table
    +pre-hook: "{{ gbe.stop_before_replacing() }}"

seeds:
  gbe:
    +full_refresh: true
    +quote_columns: true
