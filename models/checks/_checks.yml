anchors:
  # Installed as a package, gbe builds into a schema of its own, and only once it has a data set.
  - &package_defaults
    enabled: "{{ (project_name == 'gbe' or (var('gbe_datasets', none) or {}) | length > 0) | as_bool }}"
    schema: "{{ (none if project_name == 'gbe' else 'gbe') | as_native }}"
  - &dataset_key {name: dataset_key, description: "The data set, as an integer that depends on its name alone."}
  - &is_test {name: is_test, description: Whether it is held out as a test rating.}
  - &user_key {name: user_key, description: "The user, as an integer that depends on the data set and the id alone."}
  - &item_key {name: item_key, description: "The item, as an integer that depends on the data set and the id alone."}
  - &rating {name: rating, description: "The rating, as a number."}
  - &user_text {name: user_text, description: "The user's id as text. Once staged, null if the key gives it back."}
  - &item_text {name: item_text, description: "The item's id as text. Once staged, null if the key gives it back."}
  - &seconds {name: seconds, description: "The time as a number that sorts: for a date, seconds since 1970."}
  - &problem {name: problem, description: "The kind of problem, as in the macro problem_texts."}
  - &user_id {name: user_id, description: "The user, as text."}
  - &item_id {name: item_id, description: "The item, as text."}
  - &found {name: found, description: The value that is wrong.}

models:
  - name: int_checked_ratings
    description: "The staged cells once they have passed the checks, with one rating for each pair."
    config: *package_defaults
    columns:
      - *dataset_key
      - *is_test
      - *user_key
      - *item_key
      - *rating
      - *user_text
      - *item_text
      - {name: rating_text, description: "The cell as text. Once staged, null if it is blank or a plain number."}
      - *seconds
      - {name: time_text, description: "The time as text. Once staged, null if it has one clear reading."}

  - name: stg_bad_cells
    description: "Every cell that must not reach the model, and why."
    config: *package_defaults
    columns:
      - *dataset_key
      - *is_test
      - *problem
      - *user_id
      - *item_id
      - *found

  - name: stg_bad_inputs
    description: "What is wrong with an input as a whole, or with its ids."
    config: *package_defaults

  - name: stg_problems
    description: "The first case of each thing that is wrong with the input, with the way out."
    config: *package_defaults
    columns:
      - {name: dataset, description: The name of the data set in gbe_datasets.}
      - *is_test
      - *problem
      - *user_id
      - *item_id
      - *found
      - {name: problem_count, description: The number of cases of this kind.}
      - {name: priority, description: "The order in which to report the data set's problems, from 1."}
      - {name: input_name, description: The file or relation that has the problem.}
      - {name: finding, description: "What is wrong, in words."}
      - {name: advice, description: The way out. Settings stand in backticks.}

  - name: stg_repeated_hashes
    description: The hash of each pair that may be rated more than once.
    config: *package_defaults
    columns:
      - {name: pair_hash, description: A hash of the two keys.}

  - name: stg_repeats
    description: >
      One rating for each pair that is rated more than once: the latest, or the mean where times are absent or
      equal.
    config: *package_defaults
    columns:
      - *dataset_key
      - *user_key
      - *item_key
      - *is_test
      - *rating
      - *seconds
      - *user_text
      - *item_text
      - {name: merged_count, description: How many more rows than one the pair had.}
      - {name: is_in_both_inputs, description: "Whether the pair is in both the train and the test input, and must not be."}
      - {name: unclear_time, description: A time that leaves open which rating is the latest.}

  - name: stg_values
    description: "Each distinct value of a data set, and what is wrong with it, if anything."
    config: *package_defaults
    columns:
      - *dataset_key
      - *rating
      - {name: cell_count, description: The number of cells with this value.}
      - *problem
