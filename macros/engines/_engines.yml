macros:
  - name: build_in_batches
    description: Has the model built in batches of gbe_batch_rows rows of work, given the work for each row of int_knn_users.
  - name: default__build_in_batches
    description: build_in_batches, on DuckDB.
  - name: spark__build_in_batches
    description: build_in_batches, on Spark.
  - name: insert_remaining_batches
    description: The step that appends every batch after the first.
  - name: in_batch
    description: The condition that a key is in the current batch. Outside a batched build it is always true.
  - name: default__in_batch
    description: in_batch, on DuckDB.
  - name: spark__in_batch
    description: in_batch, on Spark.
  - name: open_file
    description: Returns a file's FROM clause and columns, or none if it does not exist.
  - name: spark__open_file
    description: open_file, on Spark.
  - name: default__open_file
    description: open_file, on DuckDB.
  - name: open_csv
    description: Returns a delimited file's FROM clause and columns, with all values as text.
  - name: text
    description: A text literal that stays text, whatever it holds.
  - name: default__text
    description: text, on DuckDB.
  - name: spark__text
    description: text, on Spark.
  - name: identifier
    description: A quoted column name that stays a name, whatever it holds.
  - name: default__identifier
    description: identifier, on DuckDB.
  - name: spark__identifier
    description: identifier, on Spark.
  - name: matches
    description: The condition that a text matches a regular expression.
  - name: default__regexp_function
    description: The name of the function that tests a regular expression, on DuckDB.
  - name: spark__regexp_function
    description: The name of the function that tests a regular expression, on Spark.
  - name: one_to
    description: A select item that makes one row for each number from 1 to last.
  - name: default__one_to
    description: one_to, on DuckDB.
  - name: spark__one_to
    description: one_to, on Spark.
  - name: unpivot
    description: The select items that turn columns into rows of item_text and rating_text, in one scan.
  - name: default__unpivot
    description: unpivot, on DuckDB.
  - name: spark__unpivot
    description: unpivot, on Spark.
  - name: hex_to_integer
    description: Reads hexadecimal digits as an integer.
  - name: default__hex_to_integer
    description: hex_to_integer, on DuckDB.
  - name: spark__hex_to_integer
    description: hex_to_integer, on Spark.
  - name: streamed
    description: Keeps a large CTE from being stored, though it is used more than once.
  - name: default__streamed
    description: streamed, on DuckDB.
  - name: spark__streamed
    description: streamed, on Spark.
  - name: sum_of_first
    description: The aggregate that sums a value over the first rows by some order.
  - name: default__list_sum
    description: The sum of a list of doubles, on DuckDB.
  - name: spark__list_sum
    description: The sum of a list of doubles, on Spark.
  - name: seconds
    description: Reads a time as a number that sorts, or null. day_first says how to read 3/4/2026.
  - name: default__date_seconds
    description: The readings of a written date, as arguments for coalesce, on DuckDB.
  - name: spark__date_seconds
    description: The readings of a written date, as arguments for coalesce, on Spark.
