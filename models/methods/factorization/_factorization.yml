anchors:
  # Installed as a package, gbe builds into a schema of its own, and only once it has a data set.
  - &package_defaults
    enabled: "{{ (project_name == 'gbe' or (var('gbe_datasets', none) or {}) | length > 0) | as_bool }}"
    schema: "{{ (none if project_name == 'gbe' else 'gbe') | as_native }}"
  - &fit_key {name: fit_key, description: "The fit: its dataset_key plus its fold."}
  - &item_key {name: item_key, description: "The item, as an integer that depends on the data set and the id alone."}
  - &damping {name: damping, description: How many ratings it takes for a bias to be half trusted.}
  - &bias {name: bias, description: What it adds to a prediction.}
  - &factors {name: factors, description: The latent factors.}
  - &user_key {name: user_key, description: "The user, as an integer that depends on the data set and the id alone."}

models:
  - name: int_factorization_item_biases
    description: "The bias of each item, and its factors."
    config: *package_defaults
    columns:
      - *fit_key
      - *item_key
      - *damping
      - *bias
      - *factors

  - name: int_factorization_jobs
    description: "The fits to factorize, with the settings."
    config: *package_defaults
    columns:
      - *fit_key
      - {name: factor_count, description: The value of gbe_factors.}

  - name: int_factorization_solution
    description: "Variational Bayesian matrix factorization, which estimates its own regularization."
    config:
      <<: *package_defaults
      # A Python model cannot call gbe.uses('factorization'), so this says the same. A test holds the two together.
      enabled: >-
        {{ (
          (project_name == 'gbe' or (var('gbe_datasets', none) or {}) | length > 0) and target.type == 'duckdb'
          and (var('gbe_method', none) in ['factorization'] or var('gbe_compare', false) | string | lower in ['true', 'yes', 'on', '1'])
        ) | as_bool }}
    columns:
      - *fit_key
      - {name: is_user, description: Whether the row is a user's or an item's.}
      - {name: id_key, description: The key of the user or item.}
      - *damping
      - *bias
      - *factors

  - name: int_factorization_terms
    description: The taste term of each cell that is scored or listed.
    config: *package_defaults
    columns:
      - *user_key
      - *item_key
      - {name: personal_term, description: What the predictor adds to the mean and the biases.}

  - name: int_factorization_user_biases
    description: "The bias of each user, and its factors."
    config: *package_defaults
    columns:
      - *fit_key
      - *user_key
      - *damping
      - *bias
      - *factors
