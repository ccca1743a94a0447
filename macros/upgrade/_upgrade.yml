macros:
  - name: format_1_relations
    description: The names of the models that wrote format 1.
  - name: drop_retired_relations
    description: Drops the relations that only format 1 had.
