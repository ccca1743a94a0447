models:
  - name: int_factorization_solution
    config:
      # A Python model cannot call gbe.uses('factorization'), so this says the same. A test holds the two together.
      enabled: >-
        {{ (
          (project_name == 'gbe' or (var('gbe_datasets', none) or {}) | length > 0) and target.type == 'duckdb'
          and (var('gbe_method', none) in ['factorization'] or var('gbe_compare', false) | string | lower in ['true', 'yes', 'on', '1'])
        ) | as_bool }}
