macros:
  - name: example_datasets
    description: The gbe_datasets entries of the three examples.
  - name: builds_examples
    description: Whether this is the standalone project with no data set of the user's.
  - name: is_configured
    description: Whether there is any data set to build.
  - name: datasets
    description: The checked entries of gbe_datasets, with defaults filled in.
  - name: entry_table
    description: Describes an entry's train, test or titles table, by the prefix of its settings.
  - name: check_entry
    description: Stops the run if an entry of gbe_datasets has a wrong setting.
  - name: check_options
    description: Stops the run if a mapping has an unknown name or a wrong value.
  - name: methods
    description: The methods that this run fits and scores.
  - name: bias_method
    description: The method whose biases a method builds on.
  - name: uses
    description: Whether this run needs a method's models.
  - name: is_chosen
    description: Whether the marts hold this method's results.
  - name: uses_folds
    description: Whether this run may cross-validate.
  - name: biases
    description: The relation of a method's user or item biases. By default, of the chosen method.
  - name: setting_rules
    description: Every var except gbe_datasets, with its default and the values that it may take.
  - name: setting
    description: The checked value of a var, or its default.
  - name: check_settings
    description: Stops the run if a var that starts with gbe_ is unknown or has a wrong value.
  - name: require_one_of
    description: Stops the run unless a value is among the choices.
  - name: stop
    description: Stops the run with a message.
