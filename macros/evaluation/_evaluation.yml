macros:
  - name: fold_count
    description: The number of folds.
  - name: pair_hash
    description: A hash of two ids that every engine agrees on.
  - name: fit_totals
    description: "A query for each user or item of each fit, with its totals."
  - name: cells_to_predict
    description: A query for the cells that need a predictor's personal term.
  - name: judged_rankers
    description: "The rankers whose lists are judged, each with its predictor."
  - name: column_of
    description: Picks the wide column of the method that a row names.
  - name: scored_names
    description: "The names of the predictors that are scored, with global_mean."
  - name: scored_methods
    description: A query for those predictors and their names in the results.
  - name: judged
    description: "A query for the users or items of each judged list, with their biases."
