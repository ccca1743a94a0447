anchors:
  # Installed as a package, gbe builds into a schema of its own, and only once it has a data set.
  - &package_defaults
    enabled: "{{ (project_name == 'gbe' or (var('gbe_datasets', none) or {}) | length > 0) | as_bool }}"
    schema: "{{ (none if project_name == 'gbe' else 'gbe') | as_native }}"
  # dbt points a generic test at the root project's model of the same name, if there is one.
  - &standalone_only
    enabled: "{{ (project_name == 'gbe') | as_bool }}"
  - &user_key {name: user_key, description: "The user, as an integer that is unique across fits."}
  - &bias {name: bias, description: What it adds to a prediction. 0 without training ratings.}
  - &item_key {name: item_key, description: "The item, as an integer that is unique across fits."}
  - &fit_key {name: fit_key, description: "The fit, as an integer. For fold 0 it is the dataset_key."}
  - &neighbor_key {name: neighbor_key, description: The item_key of the other item.}
  - &shared_count {name: shared_count, description: The number of users who rated both items.}
  - &similarity {name: similarity, description: The shrunk correlation of the two items' residuals.}
  - &strength {name: strength, description: shared_count over the geometric mean of the two rating counts plus 10.}
  - &strength_rank {name: strength_rank, description: "The neighbour's place by strength, from 1."}

models:
  - name: int_baseline_user_biases
    description: One row per user in each fit, with the baseline bias.
    config: *package_defaults
    columns:
      - *user_key
      - *bias

  - name: int_baseline_item_biases
    description: One row per item in each fit, with the baseline bias.
    config: *package_defaults
    columns:
      - *item_key
      - *bias

  - name: int_damping
    description: One row per fit, with the estimated or given damping.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [fit_key]}, config: *standalone_only}
    columns:
      - *fit_key
      - name: user_damping
        description: The damping of the regularized user biases.
      - name: item_damping
        description: The damping of the regularized item biases.
      - name: global_mean
        description: The mean of all training ratings.

  - name: int_regularized_item_biases
    description: One row per item in each fit, with the regularized bias.
    config: *package_defaults
    columns:
      - *item_key
      - *bias

  - name: int_regularized_user_biases
    description: One row per user in each fit, with the regularized bias.
    config: *package_defaults
    columns:
      - *user_key
      - *bias

  - name: int_knn_users
    description: One row per user with training ratings in each fit, with the cap applied.
    config: *package_defaults
    columns:
      - *fit_key
      - *user_key
      - name: rating_count
        description: The number of training ratings.
      - name: kept_count
        description: How many of the training ratings item_knn uses.

  - name: int_knn_ratings
    description: One row per training rating that item_knn uses.
    config: *package_defaults
    columns:
      - *user_key
      - *item_key
      - name: rating
        description: The rating, as a number.
      - name: residual
        description: The rating minus the uncapped regularized prediction.

  - name: int_knn_pairs
    description: One row per ordered pair of items that is similar, or among the 30 strongest.
    config: *package_defaults
    columns:
      - *item_key
      - *neighbor_key
      - *shared_count
      - *similarity
      - *strength
      - *strength_rank
      - name: similarity_rank
        description: The neighbour's place by similarity, from 1.

  - name: int_knn_neighbors
    description: One row per item and each of its 30 strongest neighbours.
    config: *package_defaults
    columns:
      - *item_key
      - *neighbor_key
      - *strength_rank
      - *shared_count
      - *strength
      - *similarity

  - name: int_knn_list_scores
    description: One row per user and item that gets a vote. Query it for a few users at a time.
    config: *package_defaults
    columns:
      - *user_key
      - *item_key
      - name: list_score
        description: The item_knn score that ranked it. Null if it comes from the shared item order.

  - name: int_knn_reasons
    description: One row per recommendation that a liked item voted for.
    config: *package_defaults
    columns:
      - *user_key
      - *item_key
      - name: because_key
        description: The item_key of the liked item.

  - name: int_knn_terms
    description: One row per cell that is scored or recommended.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [user_key, item_key]}, config: *standalone_only}
    columns:
      - *user_key
      - *item_key
      - name: neighbor_term
        description: What the user's ratings of similar items add. 0 unless the method is item_knn.
