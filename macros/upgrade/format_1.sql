{# Every model of gbe 0.1.0, which wrote format 1. The gbe command reads this list too. #}
{% macro format_1_relations() %}
    {{ return([
        'datasets', 'global_mean', 'int_baseline_item_biases', 'int_baseline_user_biases', 'int_damping',
        'int_error_totals', 'int_fit_ratings', 'int_fits', 'int_folds', 'int_item_order', 'int_items',
        'int_knn_list_scores', 'int_knn_neighbors', 'int_knn_pairs', 'int_knn_ratings', 'int_knn_reasons',
        'int_knn_terms', 'int_knn_users', 'int_lists', 'int_predictions', 'int_ratings',
        'int_regularized_item_biases', 'int_regularized_user_biases', 'int_top_items', 'int_users', 'item_bias',
        'item_neighbors', 'model_limits', 'prediction_grid', 'ranking_quality', 'ratings', 'recommendations',
        'rmse', 'stg_bad_cells', 'stg_cells', 'stg_datasets', 'stg_date_orders', 'stg_ids', 'stg_merged_repeats',
        'stg_problems', 'stg_ratings', 'stg_repeats', 'stg_spellings', 'stg_titles', 'stg_values', 'user_bias',
    ]) }}
{% endmacro %}
