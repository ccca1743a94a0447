anchors:
  # Installed as a package, gbe builds into a schema of its own, and only once it has a data set.
  - &package_defaults
    enabled: "{{ (project_name == 'gbe' or (var('gbe_datasets', none) or {}) | length > 0) | as_bool }}"
    schema: "{{ (none if project_name == 'gbe' else 'gbe') | as_native }}"
  # dbt points a generic test at the root project's model of the same name, if there is one.
  - &standalone_only
    enabled: "{{ (project_name == 'gbe') | as_bool }}"
  - &dataset {name: dataset, description: The name of the data set in gbe_datasets.}
  - &user_id {name: user_id, description: "The user, as text."}
  - &item_id {name: item_id, description: "The item, as text."}
  - &dataset_key {name: dataset_key, description: "The data set, as an integer that depends on its name alone."}
  - &user_key {name: user_key, description: "The user, as an integer that depends on the data set and the id alone."}
  - &item_key {name: item_key, description: "The item, as an integer that depends on the data set and the id alone."}
  - &global_mean {name: global_mean, description: The mean of all training ratings. Null for clicks.}
  - &rating_count {name: rating_count, description: The number of training ratings.}
  - &scale_low {name: scale_low, description: "The declared lowest rating, or else the lowest training rating."}
  - &scale_high {name: scale_high, description: "The declared highest rating, or else the highest training rating."}
  - &mean_rating {name: mean_rating, description: The mean training rating. Null if there is none.}
  - &bias {name: bias, description: What it adds to a prediction. 0 without training ratings. Null for clicks.}
  - &raw_bias {name: raw_bias, description: "mean_rating minus the global mean, before any damping."}
  - &title {name: title, description: "The item's title, if the data set names a table of titles."}
  - &prediction {name: prediction, description: The global mean plus both biases and any personal term. Not capped.}
  - &prediction_capped {name: prediction_capped, description: "The prediction, held to the scale."}

models:
  - name: ratings
    description: One row per known rating.
    config: *package_defaults
    columns:
      - *dataset
      - *user_id
      - *item_id
      - name: rating
        description: The rating, as a number. For clicks, the summed count.
      - name: split
        description: train or test.
      - name: rated_at
        description: When it was rated, in UTC. Null if the input has no time, or one that can be read in two ways.
      - *dataset_key
      - *user_key
      - *item_key

  - name: global_mean
    description: One row per data set, with the mean that every prediction starts from.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [dataset]}, config: *standalone_only}
    columns:
      - *dataset
      - *global_mean
      - *rating_count
      - *scale_low
      - *scale_high
      - *dataset_key

  - name: user_bias
    description: One row per user, with how much more generous than average they are.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [dataset, user_id]}, config: *standalone_only}
    columns:
      - *dataset
      - *user_id
      - *rating_count
      - *mean_rating
      - *bias
      - *raw_bias
      - name: test_count
        description: The number of test ratings.
      - *user_key

  - name: item_bias
    description: One row per item, with how much better than average it is rated.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [dataset, item_id]}, config: *standalone_only}
    columns:
      - *dataset
      - *item_id
      - *rating_count
      - *mean_rating
      - *bias
      - *raw_bias
      - *title
      - name: has_enough_ratings
        description: Whether the item has at least datasets.min_ratings training ratings.
      - name: is_eligible
        description: Whether a list may hold the item.
      - *item_key

  - name: prediction_grid
    description: One row per user and item. Clicks have none. It is a view, so filter it by a user or an item on large data.
    config: *package_defaults
    columns:
      - *dataset
      - *user_id
      - *item_id
      - name: rating
        description: The known rating from either split. Null for a gap.
      - *global_mean
      - name: user_bias
        description: The user's bias.
      - name: item_bias
        description: The item's bias.
      - *prediction
      - *prediction_capped
      - name: neighbor_term
        description: The personal term, which datasets.term_label names. 0 for a method without one.
      - name: split
        description: train or test for a known rating. Null for a gap.
      - name: is_fallback
        description: Whether the user or the item has no training rating, and so bias 0.
      - *title

  - name: recommendations
    description: One row per user and rank, of items that the user has not rated in either split.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [dataset, user_id, rank]}, config: *standalone_only}
    columns:
      - *dataset
      - *user_id
      - name: rank
        description: The place in the list, from 1.
      - *item_id
      - *prediction
      - *prediction_capped
      - *title
      - name: reason
        description: Why the item is on the list, in words.
      - name: list_score
        description: The score that a personal ranker gave it. Null if it comes from the shared item order.
      - name: is_poor_pick
        description: Whether it is predicted below the user's usual rating, or in the lower half of the scale.

  - name: rmse
    description: One row per method and split, with its errors.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [dataset, method, split]}, config: *standalone_only}
    columns:
      - *dataset
      - name: method
        description: The predictor that is scored, or global_mean.
      - name: split
        description: train, test, leave_one_out or cross_validation.
      - name: rating_count
        description: The number of ratings that were scored.
      - name: rmse
        description: The root of the mean squared error of the capped predictions.
        data_tests: [not_null: {config: *standalone_only}]
      - name: mse
        description: The mean squared error of the capped predictions.
      - name: mae
        description: The mean absolute error of the capped predictions.
      - name: rmse_uncapped
        description: The RMSE without capping.
      - name: error_ratio
        description: The RMSE of global_mean over this method's. Above 1, the method is better.
      - name: best_method
        description: The method with the lowest RMSE on this split.
      - name: standard_error
        description: The paired standard error of the difference to the best method's RMSE.
      - name: standard_error_vs_mean
        description: The paired standard error of the difference to the RMSE of global_mean.
      - name: cold_count
        description: How many scored ratings had a user or an item with no other training rating.

  - name: held_out_predictions
    description: One row per held-out rating and method. It is a view, as large as the ratings times the methods.
    config: *package_defaults
    columns:
      - *dataset
      - name: method
        description: The predictor, or global_mean, as in rmse.
      - name: split
        description: test, leave_one_out or cross_validation.
      - name: fold
        description: The fold that held it out, from 1. Null in the other splits.
      - *user_id
      - *item_id
      - name: rating
        description: The true rating.
      - *prediction
      - *prediction_capped

  - name: ranking_quality
    description: One row per ranker, with how good its lists are. Empty unless methods are compared or the data is clicks.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [dataset, method, split]}, config: *standalone_only}
    columns:
      - *dataset
      - name: method
        description: The ranker that is judged.
      - name: split
        description: test or cross_validation.
      - name: user_count
        description: The users who are judged. They have a relevant held-out rating.
      - name: ndcg
        description: The mean normalised discounted cumulative gain at N, with gain 1 for a relevant item.
      - name: precision
        description: The mean share of N places that hold a relevant item.
      - name: recall
        description: The mean share of a user's relevant items that the list holds.
      - name: coverage
        description: The share of all items that the judged users' lists hold.
      - name: cold_user_count
        description: The judged users who had no training rating in some fit.
      - name: best_method
        description: The ranker with the highest nDCG.
      - name: standard_error
        description: The paired standard error of the difference to the best ranker's nDCG.

  - name: item_neighbors
    description: One row per item and neighbour. Empty unless a personal ranker is built.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [dataset, item_id, rank]}, config: *standalone_only}
    columns:
      - *dataset
      - *item_id
      - name: rank
        description: The neighbour's place by strength, from 1 to 30.
      - name: neighbor_id
        description: The other item.
      - name: shared_count
        description: The number of users who rated both items.
      - name: strength
        description: How well the two go together. Its size means something only within one item's neighbours.
      - name: similarity
        description: The shrunk correlation of the two items' residuals. Null unless the ranker is item_knn.
      - *title
      - name: neighbor_title
        description: The other item's title.

  - name: datasets
    description: One row per data set, with what was read and the settings of the run.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [dataset]}, config: *standalone_only}
    columns:
      - *dataset
      - name: train_source
        description: The file or relation of the training ratings.
      - name: test_source
        description: The file or relation of the test ratings, if any.
      - name: user_count
        description: The number of users, with or without ratings.
      - name: item_count
        description: The number of items, with or without ratings.
      - name: train_count
        description: The number of training ratings.
      - name: test_count
        description: The number of test ratings.
      - name: gap_count
        description: The number of user and item pairs with no rating.
      - name: merged_count
        description: The number of ratings that were merged into another of the same pair.
      - *scale_low
      - *scale_high
      - name: is_scale_declared
        description: Whether the entry gives the scale.
      - name: method
        description: The value of gbe_method.
      - name: is_compared
        description: The value of gbe_compare.
      - name: top_n
        description: The value of gbe_top_n.
      - name: min_ratings
        description: Items with fewer training ratings only fill up a list.
      - name: user_damping
        description: The damping of the user biases. Null if none are damped.
      - name: item_damping
        description: The damping of the item biases. Null if none are damped.
      - name: format_version
        description: The version of the stored layout.
      - name: is_implicit
        description: Whether the values are counts of clicks, plays or purchases.
      - name: scored_as
        description: The name of this run's predictor in rmse.
      - name: ranked_as
        description: The name of this run's ranker in ranking_quality.
      - name: term_label
        description: What the personal term of a prediction stands for. Null if there is none.
      - name: is_personal
        description: Whether the lists follow each user's taste.
      - name: test_after
        description: The date from which ratings are held out, if any.
      - name: fold_count
        description: The number of folds that the ratings are dealt into.
      - name: folds_scored
        description: How many of them were held out and scored.
      - name: eligible_count
        description: The number of eligible items. Null if all are.

  - name: model_limits
    description: One row per data set, with counts that show where the model is weak.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [dataset]}, config: *standalone_only}
    columns:
      - *dataset
      - name: above_scale_count
        description: Grid cells whose mean plus biases lies above the scale.
      - name: below_scale_count
        description: Grid cells whose mean plus biases lies below the scale.
      - name: users_with_a_pick
        description: Users with at least one recommendation.
      - name: first_pick_count
        description: Different items among the first recommendations.
      - name: poor_pick_count
        description: Users whose first recommendation is a poor pick.
      - name: thin_below
        description: Fewer training ratings than this count as few.
      - name: thin_user_count
        description: Users with few training ratings.
      - name: thin_item_count
        description: Items with few training ratings.
      - name: cold_user_count
        description: Users with no training rating.
      - name: cold_item_count
        description: Items with no training rating.
