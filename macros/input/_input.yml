macros:
  - name: white_space
    description: The characters that are trimmed from ids and values.
  - name: inner_spaces
    description: A pattern for the spaces within a name that count as one.
  - name: trimmed
    description: Removes outer white space.
  - name: is_gap
    description: The condition that a trimmed text means not rated.
  - name: as_number
    description: "The number that a trimmed text gives as a rating, or null."
  - name: not_rated_codes
    description: The numbers that surveys use for not rated.
  - name: time_header
    description: "The pattern of a time column's name, in lower case and without spaces."
  - name: delimiter
    description: The delimiter that best splits some lines.
  - name: inputs
    description: "Each table of ratings, with the SQL of its columns."
  - name: reads_one_long_file
    description: "Whether there is one data set, whose ratings are a file with a row for each."
  - name: long_columns
    description: The columns of a table with a row for each rating.
  - name: wide_columns
    description: The columns of a grid.
  - name: count_text
    description: "A column of counts as text, with 1 for a blank."
  - name: id_text
    description: A column of ids as text.
  - name: item_facts
    description: "A query for the ids, and any titles, in a table about items."
  - name: dataset_key
    description: "The key of a data set, from its name."
  - name: keys_per_dataset
    description: The room for folds between two data sets' keys.
  - name: key_offset
    description: Moves a number above the bits of an id.
  - name: plain_integer
    description: "An id as an integer if that gives the same text back, or else null."
  - name: id_key
    description: The key of a user or an item.
  - name: caseless
    description: An id without the case and the width of its letters.
  - name: id_of
    description: The id behind a key.
  - name: clean_id
    description: An id without the spaces and the Unicode form that mean nothing.
  - name: settled_letters
    description: A pattern for one character that is in its Unicode form wherever it stands.
  - name: dataset_name
    description: The name behind a dataset_key.
  - name: as_timestamp
    description: "A time that is a number, as a timestamp."
  - name: rated_at
    description: "A rating's time, or null if no input has one."
  - name: test_after
    description: "A data set's test_after, as a timestamp."
  - name: is_from
    description: The condition that a time is no earlier than a timestamp.
  - name: cell_number
    description: The number that a cell stands for.
  - name: is_declared_gap
    description: The condition that a number is declared to mean not rated.
  - name: number_text
    description: A number as a user would write it.
  - name: open_table
    description: "The FROM clause and columns of a file, ref or source. Stops a run if it does not exist."
  - name: open_relation
    description: "The same for a relation, or none if it does not exist."
  - name: describe
    description: A FROM clause with its columns.
  - name: is_built
    description: Whether a relation can be queried now.
  - name: has_column
    description: Whether a relation has a column.
  - name: has_rows
    description: Whether a relation has a row.
  - name: find_column
    description: "Finds the column for a role, by the entry's name or position or else by a default."
