macros:
  - name: stop_before_replacing
    description: Stops the run if one of gbe's relations would replace a source or another project's model.
  - name: stop_if_names_are_taken
    description: Stops a first run if its schema holds a relation with one of gbe's names.
  - name: stop_unless_stored
    description: Stops if the root project has made gbe's tables something else.
  - name: how_to_build_elsewhere
    description: The way out of a clash of names.
  - name: declared_relations
    description: "The relations that gbe must not replace, by address."
  - name: own_relations
    description: "The relations that gbe builds, by address."
  - name: address
    description: A relation's name without quotes or letter case.
  - name: problem_texts
    description: The finding and the advice for each kind of problem.
  - name: stop_if_problems
    description: Stops the run with the first row of stg_problems.
  - name: is_staged_final
    description: Whether the staged ratings need no merging or settling.
