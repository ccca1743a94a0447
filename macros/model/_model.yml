macros:
  - name: capped
    description: Holds a prediction to the scale_low and scale_high of a relation.
  - name: for_ranking
    description: Rounds a score before it is compared, because sums of doubles vary with thread order.
  - name: pair_hash
    description: A number from a user id and an item id, the same for every row order and engine.
  - name: number
    description: A double literal, or a null of that type.
  - name: neighbors_kept
    description: How many of an item's strongest neighbours vote for it in the lists.
  - name: neighbor_term
    description: The aggregate that gives a cell's neighbour term. It needs join_neighbors, and a group for each cell.
  - name: join_neighbors
    description: Joins a cell to the items that its user rated (rated) and their similarity to its item (pairs).
  - name: rating_totals
    description: A query for the count, sum and mean of ratings of each user or item (side), in each fit.
  - name: damped_biases
    description: A query for one side's regularized biases, given the other side's and a relation of dampings.
  - name: sweeps
    description: The CTEs of a regularized fit, up to the last item update, which is named swept_items.
