macros:
  - name: pick_items
    description: The CTEs that pick each user's best unseen items.
  - name: unseen_items
    description: The items in the runs that pick_items finds between a user's seen items.
  - name: recommend_for
    description: >
      A query for the lists of users who need not be in the data. It takes a relation with user_id, item_id and
      rating, a data set's name, and optionally top_n. It gives user_id, rank, item_id, title, prediction,
      prediction_capped, reason, list_score, is_poor_pick and unknown_items.
  - name: create_recommend_for
    description: Creates the table macro recommend_for in DuckDB.
  - name: lists_for
    description: The query behind both.
  - name: ranker_columns
    description: The columns of int_lists that describe a ranker.
  - name: order_key
    description: The key of one of a list's shared orders.
  - name: middle
    description: The middle of the scale.
  - name: is_in_lower_half
    description: The condition that a value lies below the middle of the scale.
  - name: is_disliked
    description: The condition that an item goes to the end of a list.
  - name: final_rank
    description: "A pick's rank, once its whole prediction is known."
  - name: offered
    description: How many items a personal ranker offers.
  - name: neighbors_kept
    description: How many neighbours each item has.
  - name: reason_neighbors
    description: How many of them may be given as a reason.
  - name: best_scored
    description: A query for each user's unseen items with the highest list scores.
  - name: liked_neighbors
    description: The CTEs that find the item that each personal pick is owed to.
  - name: explanation
    description: The columns that explain a pick.
