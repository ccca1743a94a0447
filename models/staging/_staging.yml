anchors:
  # Installed as a package, gbe builds into a schema of its own, and only once it has a data set.
  - &package_defaults
    enabled: "{{ (project_name == 'gbe' or (var('gbe_datasets', none) or {}) | length > 0) | as_bool }}"
    schema: "{{ (none if project_name == 'gbe' else 'gbe') | as_native }}"
  - &item_key {name: item_key, description: "The item, as an integer that depends on the data set and the id alone."}
  - &dataset_key {name: dataset_key, description: "The data set, as an integer that depends on its name alone."}
  - &is_test {name: is_test, description: Whether it is held out as a test rating.}
  - &user_text {name: user_text, description: "The user's id as text. Once staged, null if the key gives it back."}
  - &item_text {name: item_text, description: "The item's id as text. Once staged, null if the key gives it back."}
  - &rating_text {name: rating_text, description: "The cell as text. Once staged, null if it is blank or a plain number."}
  - &time_text {name: time_text, description: "The time as text. Once staged, null if it has one clear reading."}
  - &user_key {name: user_key, description: "The user, as an integer that depends on the data set and the id alone."}
  - &rating {name: rating, description: "The rating, as a number."}
  - &seconds {name: seconds, description: "The time as a number that sorts: for a date, seconds since 1970."}

models:
  - name: stg_catalog
    description: "The title of each item and whether a list may hold it, where a data set names such tables."
    config: *package_defaults
    columns:
      - *item_key
      - {name: title, description: The item's title.}
      - {name: is_listed, description: Whether the table of eligible items names it.}

  - name: stg_cells
    description: "Every input in one long form, as text."
    config: *package_defaults
    columns:
      - *dataset_key
      - *is_test
      - *user_text
      - *item_text
      - *rating_text
      - *time_text

  - name: stg_datasets
    description: "The entries of gbe_datasets, as rows."
    config: *package_defaults
    columns:
      - *dataset_key
      - {name: dataset, description: The name of the data set in gbe_datasets.}
      - {name: train_source, description: What messages call the train input.}
      - {name: test_source, description: What messages call the test input.}
      - {name: titles_source, description: What messages call the titles input.}
      - {name: eligible_source, description: What messages call the eligible input.}
      - {name: test_after, description: The setting test_after.}
      - {name: scale_low, description: The lowest rating of the scale.}
      - {name: scale_high, description: The highest rating of the scale.}
      - {name: is_implicit, description: "Whether the values are counts of clicks, plays or purchases."}
      - {name: ignores_case, description: "The setting ignore_case. In stg_datasets, null if it is left open."}
      - {name: has_strict_codes, description: The setting strict_codes.}

  - name: stg_ids
    description: "Every user and item that the input names, with or without a rating."
    config: *package_defaults
    columns:
      - {name: side, description: user or item.}
      - *dataset_key
      - {name: id_key, description: The key of the user or item.}
      - {name: id, description: "The id, as text."}
      - {name: last_spelling, description: "The last text with this key, if any was kept."}
      - {name: is_in_train, description: Whether the training input rates it.}
      - {name: is_in_test, description: Whether the test input rates it.}

  - name: stg_ratings
    description: Each cell as two integer keys and a number.
    config: *package_defaults
    columns:
      - *dataset_key
      - *is_test
      - *user_key
      - *item_key
      - *rating
      - *user_text
      - *item_text
      - *rating_text
      - *seconds
      - *time_text

  - name: stg_timed_ratings
    description: "The staged cells with their times settled, and held out if they come from test_after on."
    config: *package_defaults
    columns:
      - *dataset_key
      - *user_key
      - *item_key
      - *rating
      - *user_text
      - *item_text
      - *time_text
      - {name: first_reading, description: "The time, with the month first where either order fits."}
      - {name: second_reading, description: "The time, with the day first where either order fits."}
      - *seconds
      - *is_test
      - {name: is_split_unclear, description: Whether the time leaves open which side of test_after it is on.}
