anchors:
  # Installed as a package, gbe builds into a schema of its own, and only once it has a data set.
  - &package_defaults
    enabled: "{{ (project_name == 'gbe' or (var('gbe_datasets', none) or {}) | length > 0) | as_bool }}"
    schema: "{{ (none if project_name == 'gbe' else 'gbe') | as_native }}"
  # dbt points a generic test at the root project's model of the same name, if there is one.
  - &standalone_only
    enabled: "{{ (project_name == 'gbe') | as_bool }}"
  - &dataset_key {name: dataset_key, description: "The data set, as an integer."}
  - &user_key {name: user_key, description: "The user, as an integer that is unique across fits."}
  - &item_key {name: item_key, description: "The item, as an integer that is unique across fits."}
  - &rating {name: rating, description: "The rating, as a number."}
  - &fold {name: fold, description: "0 for the fit behind the results, 1 to 5 for cross-validation."}
  - &fit_key {name: fit_key, description: "The fit, as an integer. For fold 0 it is the dataset_key."}
  - &is_held_out {name: is_held_out, description: Whether the fit must not learn from this rating.}
  - &rating_count {name: rating_count, description: The number of training ratings.}
  - &rating_sum {name: rating_sum, description: The sum of the training ratings.}
  - &scale_low {name: scale_low, description: "The declared lowest rating, or else the lowest training rating."}
  - &scale_high {name: scale_high, description: "The declared highest rating, or else the highest training rating."}
  - &held_out_count {name: held_out_count, description: The number of held-out ratings.}
  - &mean_rating {name: mean_rating, description: The mean training rating. Null if there is none.}
  - &list_key {name: list_key, description: "The list, as an integer."}
  - &split {name: split, description: "train, test, leave_one_out or cross_validation."}

models:
  - name: int_ratings
    description: One row per rated pair, after the checks.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [user_key, item_key]}, config: *standalone_only}
    columns:
      - *dataset_key
      - *user_key
      - *item_key
      - <<: *rating
        data_tests: [not_null: {config: *standalone_only}]
      - name: is_test
        description: Whether it comes from the test input.

  - name: int_folds
    description: One row per rating and fold. Built for gbe_compare, and for small data under the other methods.
    config: *package_defaults
    columns:
      - *dataset_key
      - *fold
      - *fit_key
      - *user_key
      - *item_key
      - *rating
      - *is_held_out

  - name: int_fit_ratings
    description: One row per rating in each fit.
    config: *package_defaults
    columns:
      - *dataset_key
      - *fold
      - *fit_key
      - *user_key
      - *item_key
      - *rating
      - *is_held_out

  - name: int_fits
    description: One row per fit, which is a data set or one of its folds.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [fit_key]}, config: *standalone_only}
    columns:
      - *fit_key
      - *dataset_key
      - name: dataset
        description: The name of the data set in gbe_datasets.
      - *fold
      - *rating_count
      - *rating_sum
      - name: key_offset
        description: What the fold adds to every key.
      - name: global_mean
        description: The mean of all training ratings.
      - *scale_low
      - *scale_high

  - name: int_users
    description: One row per user in each fit.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [user_key]}, config: *standalone_only}
    columns:
      - *fit_key
      - *user_key
      - name: user_id
        description: The user, as text.
      - *rating_count
      - *held_out_count
      - *rating_sum
      - *mean_rating

  - name: int_items
    description: One row per item in each fit.
    config: *package_defaults
    data_tests:
      - gbe.one_row_per: {arguments: {columns: [item_key]}, config: *standalone_only}
    columns:
      - *fit_key
      - *item_key
      - name: item_id
        description: The item, as text.
      - *rating_count
      - *held_out_count
      - *rating_sum
      - *mean_rating
      - name: min_ratings
        description: Items with fewer training ratings only fill up a list.

  - name: int_lists
    description: One row per kind of top-N list to make in each fit.
    config: *package_defaults
    columns:
      - *list_key
      - *fit_key
      - name: method
        description: The method that ranks the items, or popularity.
      - name: is_result
        description: True for the recommendations, false for a list that is only judged.
      - name: cold_order_key
        description: The item order for users with no training rating.

  - name: int_item_order
    description: One row per item in each order that users share.
    config: *package_defaults
    columns:
      - name: order_key
        description: The item order, as an integer. It is a list_key or a cold_order_key.
      - *item_key
      - name: place
        description: The item's place in the order, from 1.

  - name: int_top_items
    description: One row per list, user and rank. It serves the results and the comparison.
    config: *package_defaults
    columns:
      - *list_key
      - *user_key
      - *item_key
      - name: list_score
        description: The item_knn score that ranked it. Null if it comes from the shared item order.
      - name: rank
        description: The place in the list, from 1.

  - name: int_predictions
    description: One row per rating and split, with each method's uncapped prediction.
    config: *package_defaults
    columns:
      - *dataset_key
      - *split
      - *rating
      - *scale_low
      - *scale_high
      - name: is_cold
        description: Whether the user or the item had no other training rating.
      - name: baseline
        description: The baseline prediction.
      - name: regularized
        description: The regularized prediction, if that method is built. Null for leave-one-out.
      - name: item_knn
        description: The item_knn prediction, if that method is built and scored this rating.
      - name: global_mean
        description: The prediction of guessing the mean.

  - name: int_error_totals
    description: One row per data set and split. A method's columns exist if it is built.
    config: *package_defaults
    columns:
      - *dataset_key
      - *split
      - name: global_mean_count
        description: The number of ratings that global_mean scored.
      - name: global_mean_squares
        description: The sum of the squared errors of global_mean, capped.
      - name: global_mean_absolute
        description: The sum of the absolute errors of global_mean, capped.
      - name: global_mean_squares_uncapped
        description: The sum of the squared errors of global_mean, uncapped.
      - name: global_mean_vs_regularized
        description: The variance of the difference between the squared errors of global_mean and regularized.
      - name: global_mean_vs_item_knn
        description: The variance of the difference between the squared errors of global_mean and item_knn.
      - name: baseline_count
        description: The number of ratings that baseline scored.
      - name: baseline_squares
        description: The sum of the squared errors of baseline, capped.
      - name: baseline_absolute
        description: The sum of the absolute errors of baseline, capped.
      - name: baseline_squares_uncapped
        description: The sum of the squared errors of baseline, uncapped.
      - name: baseline_vs_global_mean
        description: The variance of the difference between the squared errors of baseline and global_mean.
      - name: baseline_vs_regularized
        description: The variance of the difference between the squared errors of baseline and regularized.
      - name: baseline_vs_item_knn
        description: The variance of the difference between the squared errors of baseline and item_knn.
      - name: regularized_count
        description: The number of ratings that regularized scored.
      - name: regularized_squares
        description: The sum of the squared errors of regularized, capped.
      - name: regularized_absolute
        description: The sum of the absolute errors of regularized, capped.
      - name: regularized_squares_uncapped
        description: The sum of the squared errors of regularized, uncapped.
      - name: item_knn_count
        description: The number of ratings that item_knn scored.
      - name: item_knn_squares
        description: The sum of the squared errors of item_knn, capped.
      - name: item_knn_absolute
        description: The sum of the absolute errors of item_knn, capped.
      - name: item_knn_squares_uncapped
        description: The sum of the squared errors of item_knn, uncapped.
      - name: item_knn_vs_regularized
        description: The variance of the difference between the squared errors of item_knn and regularized.
      - name: cold_count
        description: How many scored ratings had a user or an item with no other training rating.
