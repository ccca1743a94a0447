anchors:
  # Installed as a package, gbe builds into a schema of its own, and only once it has a data set.
  - &package_defaults
    enabled: "{{ (project_name == 'gbe' or (var('gbe_datasets', none) or {}) | length > 0) | as_bool }}"
    schema: "{{ (none if project_name == 'gbe' else 'gbe') | as_native }}"
  - &item_key {name: item_key, description: "The item, as an integer that depends on the data set and the id alone."}
  - &shared_count {name: shared_count, description: The number of users who rated both items.}
  - &similarity {name: similarity, description: The shrunk correlation of the two items' residuals.}
  - &other_key {name: other_key, description: The other item's key.}
  - &weight {name: weight, description: What liking the item adds to the other's list score.}
  - &user_key {name: user_key, description: "The user, as an integer that depends on the data set and the id alone."}

models:
  - name: int_item_knn_neighbors
    description: "Each item's nearest neighbours, from among its strongest weights."
    config: *package_defaults
    columns:
      - *item_key
      - {name: neighbor_key, description: The neighbour's key.}
      - {name: rank, description: "The place in the list, from 1."}
      - *shared_count
      - {name: strength, description: How well the two items go together.}
      - *similarity

  - name: int_item_knn_pairs
    description: "How alike two items are, over the n users who rated both."
    config: *package_defaults
    columns:
      - *item_key
      - *other_key
      - *shared_count
      - *similarity
      - {name: similarity_order, description: "An integer that sorts by similarity, and ties by id."}
      - *weight

  - name: int_item_knn_ratings
    description: >
      The training ratings that item_knn uses: how much each is liked, and what the damped biases leave unexplained.
    config: *package_defaults
    columns:
      - *user_key
      - *item_key
      - {name: liking, description: How much the user liked the item.}
      - {name: user_weight, description: 1 over the root of the user's number of ratings.}
      - {name: residual, description: The rating minus the mean and the damped biases.}

  - name: int_item_knn_scores
    description: The items that item_knn offers each user.
    config: *package_defaults
    columns:
      - {name: list_key, description: "The list: its fit, and which ranker makes it."}
      - *user_key
      - *item_key
      - {name: list_score, description: The sum of liking × weight over the user's items.}

  - name: int_item_knn_terms
    description: The neighbour term of each cell that is scored or listed.
    config: *package_defaults
    columns:
      - *user_key
      - *item_key
      - {name: personal_term, description: What the predictor adds to the mean and the biases.}

  - name: int_item_knn_users
    description: How many of each user's ratings item_knn uses.
    config: *package_defaults
    columns:
      - {name: fit_key, description: "The fit: its dataset_key plus its fold."}
      - *user_key
      - {name: rating_count, description: The number of training ratings.}
      - {name: kept_count, description: How many of the user's ratings are used.}

  - name: int_item_knn_weights
    description: "Each item's strongest weights, from all batches of pairs."
    config: *package_defaults
    columns:
      - *item_key
      - *other_key
      - {name: other_position, description: The other item's place in the order of ids.}
      - *weight
      - *shared_count
      - *similarity
