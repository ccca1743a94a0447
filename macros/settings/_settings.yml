macros:
  - name: example_datasets
    description: The gbe_datasets entries of the three examples.
  - name: builds_examples
    description: Whether this is the standalone project with no data set of the user's.
  - name: is_configured
    description: Whether there is any data set to build.
  - name: entries
    description: "The entries of gbe_datasets, as given."
  - name: has_clicks
    description: Whether any data set is implicit.
  - name: datasets
    description: "The checked entries, with defaults filled in."
  - name: with_env_vars
    description: Fills in the calls of env_var in an entry.
  - name: entry_table
    description: "Describes one of an entry's inputs, by the prefix of its settings."
  - name: check_entry
    description: Stops at an entry that cannot be built.
  - name: check_options
    description: Stops at a setting that is misspelt or has a bad value.
  - name: expected_instead
    description: "What a setting must be, if its value is not that."
  - name: setting_rules
    description: Each var's default and the values that it takes.
  - name: setting
    description: A var's checked value.
  - name: check_settings
    description: Stops at a var that is misspelt or has a bad value.
  - name: require_one_of
    description: Stops unless a value is one of some choices.
  - name: stop
    description: Stops the run with a message.
