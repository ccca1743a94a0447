anchors:
  # Installed as a package, gbe builds into a schema of its own, and only once it has a data set.
  - &package_defaults
    enabled: "{{ (project_name == 'gbe' or (var('gbe_datasets', none) or {}) | length > 0) | as_bool }}"
    schema: "{{ (none if project_name == 'gbe' else 'gbe') | as_native }}"
  - &fit_key {name: fit_key, description: "The fit: its dataset_key plus its fold."}
  - &damping {name: damping, description: How many ratings it takes for a bias to be half trusted.}
  - &bias {name: bias, description: What it adds to a prediction.}

models:
  - name: int_regularized_damping
    description: Damping is the variance of the noise over the variance of the true biases (empirical Bayes).
    config: *package_defaults
    columns:
      - *fit_key
      - {name: user_damping, description: The damping of the user biases.}
      - {name: item_damping, description: The damping of the item biases.}
      - {name: global_mean, description: The mean of the training ratings.}

  - name: int_regularized_item_biases
    description: Start from 0.
    config: *package_defaults
    columns:
      - *fit_key
      - {name: item_key, description: "The item, as an integer that depends on the data set and the id alone."}
      - *damping
      - *bias

  - name: int_regularized_user_biases
    description: "The last step of the last sweep: the users, given the final item biases."
    config: *package_defaults
    columns:
      - *fit_key
      - {name: user_key, description: "The user, as an integer that depends on the data set and the id alone."}
      - *damping
      - *bias
