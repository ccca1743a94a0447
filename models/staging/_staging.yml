anchors:
  # Installed as a package, gbe builds into a schema of its own, and only once it has a data set.
  - &package_defaults
    enabled: "{{ (project_name == 'gbe' or (var('gbe_datasets', none) or {}) | length > 0) | as_bool }}"
    schema: "{{ (none if project_name == 'gbe' else 'gbe') | as_native }}"
  # dbt points a generic test at the root project's model of the same name, if there is one.
  - &standalone_only
    enabled: "{{ (project_name == 'gbe') | as_bool }}"
  - &dataset_key {name: dataset_key, description: "The data set, as an integer."}
  - &dataset {name: dataset, description: The name of the data set in gbe_datasets.}
  - &is_test {name: is_test, description: Whether it comes from the test input.}
  - &cell_count {name: cell_count, description: The number of cells with this text.}
  - &spelling {name: spelling, description: The text as the input has it.}
  - &cleaned {name: cleaned, description: The text without outer white space.}
  - &user_key {name: user_key, description: "The user, as an integer that is unique across fits."}
  - &item_key {name: item_key, description: "The item, as an integer that is unique across fits."}
  - &rating {name: rating, description: "The rating, as a number."}
  - &rating_count {name: rating_count, description: How often the pair was rated.}
  - &is_in_both_splits {name: is_in_both_splits, description: Whether the pair is in both the train and the test input.}
  - &user_id {name: user_id, description: "The user, as text."}
  - &item_id {name: item_id, description: "The item, as text."}
  - &problem {name: problem, description: "The kind of problem, such as unreadable or off_scale."}
  - &found {name: found, description: The offending text.}

models:
  - name: stg_datasets
    description: One row per entry of gbe_datasets. Compiling it checks every setting.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [dataset_key]}, config: *standalone_only}
    columns:
      - *dataset_key
      - *dataset
      - name: train_source
        description: The file or relation of the training ratings.
      - name: test_source
        description: The file or relation of the test ratings, if any.
      - name: scale_low
        description: The declared lowest rating, if any.
      - name: scale_high
        description: The declared highest rating, if any.
      - name: has_strict_codes
        description: Whether 0, 9 and outliers are doubted too.

  - name: stg_cells
    description: One row per cell of every input, as text, gaps included.
    config: *package_defaults
    columns:
      - *dataset_key
      - *is_test
      - name: user_text
        description: The user cell.
      - name: item_text
        description: The item cell, or a wide table's header.
      - name: rating_text
        description: The rating cell. Empty for a blank.
      - name: time_text
        description: The time cell, if there is a time column.

  - name: stg_spellings
    description: One row per distinct user, item and rating text of each data set.
    config: *package_defaults
    columns:
      - *dataset_key
      - name: is_test
        description: Whether a rating text comes from the test input. Null for ids.
      - *cell_count
      - name: field
        description: user, item or rating.
      - *spelling
      - *cleaned

  - name: stg_ids
    description: One row per spelling of a user or an item, with its integer key.
    config: *package_defaults
    columns:
      - name: field
        description: user or item.
      - *dataset_key
      - *spelling
      - name: id
        description: The id, without outer white space.
      - name: id_key
        description: The user_key or item_key. Null for a blank id.

  - name: stg_values
    description: One row per distinct rating text of each input, with its meaning.
    config: *package_defaults
    columns:
      - *dataset_key
      - *is_test
      - *spelling
      - *cleaned
      - *cell_count
      - name: is_gap
        description: Whether the text means "not rated".
      - &value_key
        name: value_key
        description: The integer that stands for one rating text of one input.
      - name: gap_code
        description: The number that a gap is written with, as in "0 - Not seen".
      - name: rating
        description: The number. Null for a gap or an unreadable text.

  - name: stg_ratings
    description: One row per cell that holds a rating, by integer keys. Repeats are still there.
    config: *package_defaults
    columns:
      - *user_key
      - *item_key
      - *value_key

  - name: stg_repeats
    description: One row per pair that was rated more than once.
    config: *package_defaults
    columns:
      - *dataset_key
      - *user_key
      - *item_key
      - *rating_count
      - *is_test
      - *is_in_both_splits

  - name: stg_date_orders
    description: One row per input that has repeats, with what its dates say of their order.
    config: *package_defaults
    columns:
      - *dataset_key
      - name: is_test
        description: Whether these are the dates of the test input.
      - name: is_day_first
        description: Whether some date can only be day/month.
      - name: is_month_first
        description: Whether some date can only be month/day.

  - name: stg_merged_repeats
    description: One row per repeated pair, with the rating that it keeps.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [user_key, item_key]}, config: *standalone_only}
    columns:
      - *dataset_key
      - *user_key
      - *item_key
      - *user_id
      - *item_id
      - *is_test
      - *is_in_both_splits
      - *rating_count
      - *rating
      - name: unclear_time
        description: A time that cannot be read, or whose two readings disagree on the latest rating.
      - name: has_changed
        description: Whether the pair's ratings differ.

  - name: stg_bad_cells
    description: One row per cell whose value is unreadable, off the scale or a likely code.
    config: *package_defaults
    columns:
      - *dataset_key
      - *is_test
      - *problem
      - *user_id
      - *item_id
      - *found

  - name: stg_problems
    description: One row per kind of problem in each input. Any row stops the run before a mart is replaced.
    config: *package_defaults
    columns:
      - *dataset
      - *is_test
      - *problem
      - *user_id
      - *item_id
      - *found
      - name: problem_count
        description: The number of cases of this kind.
      - name: priority
        description: Within a data set, the row with priority 1 is the one that is reported.
      - name: input_name
        description: The file or relation that has the problem.
      - name: finding
        description: The problem, in words.

  - name: stg_titles
    description: One row per item id that has a title.
    config: *package_defaults
    columns:
      - *dataset_key
      - *item_id
      - name: title
        description: The item's title, if the data set names a table of titles.
