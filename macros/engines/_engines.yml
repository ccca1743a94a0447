macros:
  - name: build_in_batches
    description: "Builds the model in batches of gbe_batch_rows, given the work for each row of another model."
  - name: insert_remaining_batches
    description: Appends every batch after the first.
  - name: in_batch
    description: The condition that a key is in the current batch.
  - name: open_file
    description: "A file's FROM clause and columns, or none if it does not exist."
  - name: open_json
    description: The same for JSON Lines.
  - name: open_csv
    description: "The same for delimited text, with all values as text."
  - name: line_end
    description: "The option that states a file's line end, if DuckDB needs it."
  - name: find_delimiter
    description: "The delimiter of a file, from its first lines."
  - name: materialization_lean_table_duckdb
    description: Builds a table that does not store its constant columns.
  - name: materialization_lean_table_spark
    description: Builds a table.
  - name: constants_in
    description: The columns that have one value in a query's first rows.
  - name: begin_table
    description: "Runs the pre-hooks, drops the earlier relation, and runs the statements that build the new one."
  - name: commit_table
    description: "Runs the post-hooks, commits, and returns what a materialization must."
  - name: materialization_table_or_move_duckdb
    description: "Builds a table, or renames the one that it would copy."
  - name: materialization_table_or_move_spark
    description: Builds a table.
  - name: names_beside
    description: "The names in a relation's schema, in lower case."
  - name: always_a_view
    description: "Keeps a model a view, whatever the root project configures."
  - name: no_rows_stored
    description: The clause that keeps dbt from storing such a model.
  - name: restore_view
    description: Puts the view in the empty table's place.
  - name: text
    description: "A text literal that stays text, whatever it holds."
  - name: identifier
    description: "A quoted column name that stays a name, whatever it holds."
  - name: matches
    description: The condition that a text matches a regular expression.
  - name: one_to
    description: A select item that makes a row for each number from 1 to last.
  - name: unpivot_label
    description: The name that an unpivoted column gives its rows.
  - name: hash_62
    description: A hash of 62 bits.
  - name: composed
    description: A text in Unicode's composed form.
  - name: plain_number
    description: "A text as a number if it is just one, or else null."
  - name: from_epoch
    description: Seconds since 1970 as a timestamp.
  - name: hex_to_integer
    description: Reads hexadecimal digits as an integer.
  - name: streamed
    description: "Keeps a large CTE from being stored, though it is used more than once."
  - name: rewrite
    description: Replaces every match of a pattern.
  - name: in_any_order
    description: The order by clause of a window whose order does not matter.
  - name: stored
    description: "Has a CTE computed first, and once."
  - name: least_of_top
    description: The aggregate for the lowest of the highest few values.
  - name: sum_of_top
    description: The aggregate that sums a value over the top rows by some order.
  - name: number
    description: "A double literal, or null."
  - name: no_rows
    description: A query with these columns and no rows.
  - name: timestamp_type
    description: The type of a timestamp without a zone.
  - name: joined
    description: "The aggregate that joins texts in order, with commas."
  - name: seconds
    description: "Reads a time as a number that sorts, or null."
  - name: written_seconds
    description: Reads a written date as seconds since 1970.
  - name: spark_epoch
    description: "A timestamp as seconds since 1970, on Spark."
  - {name: default__build_in_batches, description: build_in_batches on DuckDB.}
  - {name: spark__build_in_batches, description: build_in_batches on Spark.}
  - {name: default__in_batch, description: in_batch on DuckDB.}
  - {name: spark__in_batch, description: in_batch on Spark.}
  - {name: spark__open_file, description: open_file on Spark.}
  - {name: default__open_file, description: open_file on DuckDB.}
  - {name: default__list_schema, description: list_schema on DuckDB.}
  - {name: spark__list_schema, description: list_schema on Spark.}
  - {name: default__text, description: text on DuckDB.}
  - {name: spark__text, description: text on Spark.}
  - {name: default__identifier, description: identifier on DuckDB.}
  - {name: spark__identifier, description: identifier on Spark.}
  - {name: default__regexp_function, description: regexp_function on DuckDB.}
  - {name: spark__regexp_function, description: regexp_function on Spark.}
  - {name: default__one_to, description: one_to on DuckDB.}
  - {name: spark__one_to, description: one_to on Spark.}
  - {name: default__unpivot_label, description: unpivot_label on DuckDB.}
  - {name: spark__unpivot_label, description: unpivot_label on Spark.}
  - {name: default__hash_62, description: hash_62 on DuckDB.}
  - {name: spark__hash_62, description: hash_62 on Spark.}
  - {name: default__composed, description: composed on DuckDB.}
  - {name: spark__composed, description: composed on Spark.}
  - {name: default__may_be_plain_number, description: may_be_plain_number on DuckDB.}
  - {name: spark__may_be_plain_number, description: may_be_plain_number on Spark.}
  - {name: default__from_epoch, description: from_epoch on DuckDB.}
  - {name: spark__from_epoch, description: from_epoch on Spark.}
  - {name: default__hex_to_integer, description: hex_to_integer on DuckDB.}
  - {name: spark__hex_to_integer, description: hex_to_integer on Spark.}
  - {name: default__streamed, description: streamed on DuckDB.}
  - {name: spark__streamed, description: streamed on Spark.}
  - {name: default__in_any_order, description: in_any_order on DuckDB.}
  - {name: spark__in_any_order, description: in_any_order on Spark.}
  - {name: default__stored, description: stored on DuckDB.}
  - {name: spark__stored, description: stored on Spark.}
  - {name: default__least_of_top, description: least_of_top on DuckDB.}
  - {name: spark__least_of_top, description: least_of_top on Spark.}
  - {name: default__list_sum, description: list_sum on DuckDB.}
  - {name: spark__list_sum, description: list_sum on Spark.}
  - {name: default__timestamp_type, description: timestamp_type on DuckDB.}
  - {name: spark__timestamp_type, description: timestamp_type on Spark.}
  - {name: default__joined, description: joined on DuckDB.}
  - {name: spark__joined, description: joined on Spark.}
  - {name: default__iso_seconds, description: iso_seconds on DuckDB.}
  - {name: spark__iso_seconds, description: iso_seconds on Spark.}
  - {name: default__zoned_seconds, description: zoned_seconds on DuckDB.}
  - {name: spark__zoned_seconds, description: zoned_seconds on Spark.}
  - {name: default__rewrite, description: rewrite on DuckDB.}
  - {name: spark__rewrite, description: rewrite on Spark.}
  - {name: default__parsed_seconds, description: parsed_seconds on DuckDB.}
  - {name: spark__parsed_seconds, description: parsed_seconds on Spark.}
