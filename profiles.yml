gbe:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: "{{ env_var('GBE_DATABASE', 'results/gbe.duckdb') }}"
      threads: 1
      config_options:
        memory_limit: "{{ env_var('GBE_MEMORY_LIMIT', '80%') }}"
        preserve_insertion_order: false
        autoinstall_known_extensions: false
        storage_compatibility_version: v1.4.0  # So that DuckDB 1.4 opens the file.
      settings:
        # Where ids are small integers, sums by key can go into arrays of up to 2^20 slots.
        perfect_ht_threshold: 20
        enable_progress_bar: false
