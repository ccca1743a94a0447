anchors:
  # Installed as a package, gbe builds into a schema of its own, and only once it has a data set.
  - &package_defaults
    enabled: "{{ (project_name == 'gbe' or (var('gbe_datasets', none) or {}) | length > 0) | as_bool }}"
    schema: "{{ (none if project_name == 'gbe' else 'gbe') | as_native }}"
  - &dataset_key {name: dataset_key, description: "The data set, as an integer that depends on its name alone."}
  - &split {name: split, description: "train, test, leave_one_out or cross_validation."}
  - &fit_key {name: fit_key, description: "The fit: its dataset_key plus its fold."}
  - &item_key {name: item_key, description: "The item, as an integer that depends on the data set and the id alone."}
  - &item_id {name: item_id, description: "The item, as text."}
  - &position {name: position, description: "The place in the order of ids, from 0."}
  - &rating_count {name: rating_count, description: The number of training ratings.}
  - &test_count {name: test_count, description: The number of held-out ratings.}
  - &mean_rating {name: mean_rating, description: The mean training rating.}
  - &raw_bias {name: raw_bias, description: mean_rating minus the fit's mean.}
  - &rating {name: rating, description: "The rating, as a number."}
  - &is_held_out {name: is_held_out, description: Whether the fit must not learn from it.}
  - &user_key {name: user_key, description: "The user, as an integer that depends on the data set and the id alone."}
  - &user_id {name: user_id, description: "The user, as text."}
  - &fold {name: fold, description: "0 for the data set itself, or the number of the held-out part."}
  - &global_mean {name: global_mean, description: The mean of the training ratings.}
  - &scale_low {name: scale_low, description: The lowest rating of the scale.}
  - &scale_high {name: scale_high, description: The highest rating of the scale.}

models:
  - name: int_error_pairs
    description: "The same totals as rows: one for each predictor and each rival that it can be compared with."
    config: *package_defaults

  - name: int_error_totals
    description: >
      The summed errors of every predictor, side by side, in one pass over the ratings. Each predictor has the
      columns NAME_count, _squared, _absolute and _squared_uncapped, and NAME_vs_RIVAL, the sum of the squares of
      the differences between their squared errors.
    config: *package_defaults
    columns:
      - *dataset_key
      - *split
      - {name: cold_count, description: How many of the ratings had a user or an item with no other training rating.}

  - name: int_fit_items
    description: >
      Every item of every fit, with the count and mean of its training ratings, and its position in the order of
      ids.
    config: *package_defaults
    columns:
      - *fit_key
      - *item_key
      - *item_id
      - *position
      - *rating_count
      - *test_count
      - *mean_rating
      - *raw_bias

  - name: int_fit_matrix
    description: "The ratings of every fit as the cells of a matrix, for the methods that are fitted in Python."
    config: *package_defaults
    columns:
      - *fit_key
      - {name: user_position, description: The row of the matrix.}
      - {name: item_position, description: The column of the matrix.}
      - *rating
      - {name: liking, description: How much the user liked the item.}
      - *is_held_out

  - name: int_fit_ratings
    description: "The ratings of every fit: each data set itself, and its folds."
    config: *package_defaults
    columns:
      - *fit_key
      - *user_key
      - *item_key
      - *rating
      - *is_held_out

  - name: int_fit_users
    description: >
      Every user of every fit, with the count and mean of its training ratings, and its position in the order of
      ids.
    config: *package_defaults
    columns:
      - *fit_key
      - *user_key
      - *user_id
      - *position
      - *rating_count
      - *test_count
      - *mean_rating
      - *raw_bias

  - name: int_fits
    description: Each fit with its own mean and scale.
    config: *package_defaults
    columns:
      - *fit_key
      - *dataset_key
      - {name: dataset, description: The name of the data set in gbe_datasets.}
      - *fold
      - {name: is_implicit, description: "Whether the values are counts of clicks, plays or purchases."}
      - *rating_count
      - *test_count
      - *global_mean
      - *scale_low
      - *scale_high
      - {name: mean_log_count, description: "The mean of log(1 + count), by which likings of clicks are divided."}

  - name: int_folds
    description: "Copies of each data set that has no test ratings, each holding out another part of it."
    config: *package_defaults
    columns:
      - *fit_key
      - *user_key
      - *item_key
      - *rating
      - *is_held_out

  - name: int_judged_items
    description: "The items that a judged list may hold: all of them."
    config: *package_defaults

  - name: int_judged_lists
    description: A list for each ranker in each fit that has held-out ratings.
    config: *package_defaults

  - name: int_judged_picks
    description: "Each item on a judged list, with its rank and whether it is relevant."
    config: *package_defaults
    columns:
      - {name: list_key, description: "The list: its fit, and which ranker makes it."}
      - *user_key
      - *item_key
      - {name: rank, description: "The place in the list, from 1."}
      - {name: relevant_count, description: The number of the user's relevant items.}
      - {name: is_hit, description: Whether the item is relevant.}

  - name: int_judged_users
    description: "The users who get a judged list: those with a held-out rating."
    config: *package_defaults

  - name: int_scored_ratings
    description: >
      Each known rating beside each predictor's uncapped prediction of it. Each predictor has a column of its name.
    config: *package_defaults
    columns:
      - *dataset_key
      - *split
      - *fold
      - *user_id
      - *item_id
      - *rating
      - *scale_low
      - *scale_high
      - {name: is_cold, description: Whether the user or the item has no other training rating.}
      - *global_mean
