anchors:
  # Installed as a package, gbe builds into a schema of its own, and only once it has a data set.
  - &package_defaults
    enabled: "{{ (project_name == 'gbe' or (var('gbe_datasets', none) or {}) | length > 0) | as_bool }}"
    schema: "{{ (none if project_name == 'gbe' else 'gbe') | as_native }}"
  - &list_key {name: list_key, description: "The list: its fit, and which ranker makes it."}
  - &item_key {name: item_key, description: "The item, as an integer that depends on the data set and the id alone."}
  - &place {name: place, description: "The place in the order, from 1."}

models:
  - name: int_item_order
    description: >
      A user's bias shifts all of that user's predictions alike, so every user shares one order of items: by item
      bias.
    config: *package_defaults
    columns:
      - *list_key
      - {name: order_key, description: "The list, and which of its orders this is."}
      - *item_key
      - {name: item_id, description: "The item, as text."}
      - {name: bias, description: What it adds to a prediction.}
      - *place

  - name: int_item_weights
    description: "What liking one item adds to the list score of another, under the chosen ranker."
    config: *package_defaults
    columns:
      - *item_key
      - {name: other_key, description: The other item's key.}
      - {name: position, description: "The place in the order of ids, from 0."}
      - {name: other_position, description: The other item's place in the order of ids.}
      - {name: weight, description: What liking the item adds to the other's list score.}
      - {name: is_reason, description: Whether the item is near enough to the other to be given as a reason.}

  - name: int_list_rules
    description: "The lists to make for every user, and all that their rules need to know."
    config: *package_defaults
    columns:
      - *list_key
      - {name: fit_key, description: "The fit: its dataset_key plus its fold."}
      - {name: dataset_key, description: "The data set, as an integer that depends on its name alone."}
      - {name: is_result, description: Whether the list goes into recommendations. The others are judged.}
      - {name: ranker, description: The ranker's name in the registry.}
      - {name: method, description: Its name in the results.}
      - {name: predictor, description: The predictor that says what a user would dislike.}
      - {name: pick_count, description: "How many items are picked, before a personal term has its say."}
      - {name: is_personal, description: Whether the ranker has item weights.}
      - {name: is_by_count, description: Whether the list is by popularity.}
      - {name: global_mean, description: The mean of the training ratings.}
      - {name: scale_low, description: The lowest rating of the scale.}
      - {name: scale_high, description: The highest rating of the scale.}
      - {name: min_ratings, description: Items with fewer training ratings only fill up the list.}
      - {name: dataset, description: The name of the data set in gbe_datasets.}
      - {name: is_implicit, description: "Whether the values are counts of clicks, plays or purchases."}
      - {name: ignores_case, description: "The setting ignore_case. In stg_datasets, null if it is left open."}
      - {name: has_eligible_list, description: Whether the data set names its eligible items.}
      - {name: list_length, description: The value of gbe_top_n.}
      - {name: mean_log_count, description: "The mean of log(1 + count), by which likings of clicks are divided."}
      - {name: user_damping, description: The damping of the user biases.}

  - name: int_picks
    description: "The items on each user's list, in order."
    config: *package_defaults
    columns:
      - *list_key
      - {name: user_key, description: "The user, as an integer that depends on the data set and the id alone."}
      - *item_key
      - {name: list_score, description: The sum of liking × weight over the user's items.}
      - *place
