anchors:
  # Installed as a package, gbe builds into a schema of its own, and only once it has a data set.
  - &package_defaults
    enabled: "{{ (project_name == 'gbe' or (var('gbe_datasets', none) or {}) | length > 0) | as_bool }}"
    schema: "{{ (none if project_name == 'gbe' else 'gbe') | as_native }}"
  - &list_key {name: list_key, description: "The list: its fit, and which ranker makes it."}
  - &item_key {name: item_key, description: "The item, as an integer that depends on the data set and the id alone."}
  - &shared_count {name: shared_count, description: The number of users who rated both items.}

models:
  - name: int_ease_jobs
    description: "The lists that ease has to score, with its settings."
    config: *package_defaults
    columns:
      - *list_key
      - {name: fit_key, description: "The fit: its dataset_key plus its fold."}
      - {name: is_result, description: Whether the list goes into recommendations. The others are judged.}
      - {name: offered, description: How many items the ranker offers each user.}
      - {name: neighbors, description: How many neighbours each item keeps.}
      - {name: max_items, description: The value of gbe_max_items.}

  - name: int_ease_neighbors
    description: Each item's nearest neighbours.
    config: *package_defaults
    columns:
      - *item_key
      - {name: neighbor_key, description: The neighbour's key.}
      - {name: rank, description: "The place in the list, from 1."}
      - *shared_count
      - {name: strength, description: How well the two items go together.}
      - {name: similarity, description: The shrunk correlation of the two items' residuals.}

  - name: int_ease_scores
    description: The items that ease offers each user.
    config: *package_defaults
    columns:
      - *list_key
      - {name: user_key, description: "The user, as an integer that depends on the data set and the id alone."}
      - *item_key
      - {name: list_score, description: The sum of liking × weight over the user's items.}

  - name: int_ease_solution
    description: "EASE (Steck, 2019): a ridge regression of each item on all the others, in closed form."
    config:
      <<: *package_defaults
      # A Python model cannot call gbe.uses('ease'), so this says the same. A test holds the two together.
      enabled: >-
        {{ (
          (project_name == 'gbe' or (var('gbe_datasets', none) or {}) | length > 0) and target.type == 'duckdb'
          and (var('gbe_method', none) in ['ease', 'factorization'] or var('gbe_compare', false) | string | lower in ['true', 'yes', 'on', '1'])
        ) | as_bool }}
    columns:
      - {name: part, description: "1 for a weight, 2 for a list score and 3 for a neighbour."}
      - *list_key
      - {name: row_key, description: The key of the item or user that the entry belongs to.}
      - {name: column_key, description: The key of the other item.}
      - {name: value, description: "The weight, score or strength."}
      - *shared_count

  - name: int_ease_weights
    description: What liking one item adds to the list score of another.
    config: *package_defaults
    columns:
      - *item_key
      - {name: other_key, description: The other item's key.}
      - {name: weight, description: What liking the item adds to the other's list score.}
