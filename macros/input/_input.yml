macros:
  - name: white_space
    description: The characters that are trimmed from ids and values.
  - name: trimmed
    description: Removes outer white space.
  - name: is_gap
    description: The condition that a trimmed text means "not rated".
  - name: as_number
    description: The number that a trimmed text gives as a rating, or null.
  - name: not_rated_codes
    description: The numbers that surveys use for "not rated".
  - name: time_header
    description: The pattern of a time column's name, in lower case and without spaces.
  - name: cells
    description: A query for the cells of a train or test table, in either layout.
  - name: long_cells
    description: A query for the cells of a table with one row for each rating.
  - name: wide_cells
    description: A query for the cells of a table with one column for each item.
  - name: titles
    description: A query for the ids and titles in a table of titles.
  - name: stop_if_problems
    description: Stops the run with the first row of stg_problems and its way out.
  - name: open_table
    description: Returns the FROM clause and columns of a file, ref or source. Stops a run if it does not exist.
  - name: open_relation
    description: Returns a relation's FROM clause and columns, or none if it does not exist.
  - name: describe
    description: Returns a FROM clause with its columns.
  - name: find_column
    description: Finds the column for a role, by the entry's name or position or else by a default.
