macros:
  - name: predictor
    description: The chosen method's predictor.
  - name: ranker
    description: The chosen method's ranker.
  - name: predictors
    description: The predictors that this run scores.
  - name: rankers
    description: The rankers that this run builds.
  - name: built_methods
    description: "The chosen method, or all that a comparison can build."
  - name: parts_of
    description: "The predictors or rankers of some methods, each once."
  - name: part_of
    description: One method's predictor or ranker.
  - name: uses
    description: Whether this run needs a folder of models/methods.
  - name: judges_lists
    description: Whether this run fills ranking_quality.
  - name: needs_fits
    description: Whether this run needs more than the plain baseline.
  - name: method_model
    description: A ref to one of a method's models.
  - name: fitted_biases
    description: "A ref to a predictor's biases, or none for the plain ones."
  - name: neighbor_ranker
    description: The ranker that fills item_neighbors.
  - name: fits_in_python
    description: Whether this run has a Python model.
  - name: factorization_term
    description: Adds the taste term to a relation of cells.
  - name: prediction
    description: The sum that makes a prediction.
  - name: capped
    description: "A prediction, held to the scale."
  - name: with_personal_term
    description: Adds the chosen predictor's personal term to a relation of cells.
  - name: liking
    description: How much a rating says that the item was liked.
  - name: in_steps
    description: Rounds to a multiple of a power of two.
  - name: without_noise
    description: Rounds away what the order of a sum may change.
  - name: rating_floor
    description: The aggregate over users for the number of ratings that counts as enough.
  - name: damping
    description: The damping of a predictor's biases in a fit.
  - name: fitted_prediction
    description: A predictor's prediction of a stored cell.
  - name: join_fitted
    description: Joins a predictor's biases and terms to some cells.
  - name: item_knn_term
    description: Adds the neighbour term to a relation of cells.
  - name: item_knn_order
    description: "An integer that sorts by a score, and ties by id."
  - name: item_knn_weights_kept
    description: How many weights each item keeps.
  - name: methods
    description: The registry of methods.
  - name: damped_biases
    description: "A query for one side's damped biases, given the other side's."
  - name: sweeps
    description: "The CTEs of a number of sweeps, up to the last update of the items."
