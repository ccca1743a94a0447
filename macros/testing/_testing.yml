macros:
  - name: checks_examples
    description: Whether the examples are built with the settings that their known figures assume.
  - name: checks_invariants
    description: Whether the tests that read several models are on.
  - name: mismatches
    description: A query for the rows of the CTEs expected and actual that are missing on a side or differ in figure.
  - name: test_one_row_per
    description: Fails for each combination of the columns that repeats or holds a null.
