{# A method is a predictor plus a ranker. Each of those is named after the first method that has it, and that
   method says what it is made of. The gbe command reads this list too. docs/architecture.md explains each field. #}
{% macro methods() %}
    {{ return({
        'baseline': {
            'summary': 'The mean, plus how far the user and the item each lie from it.',
            'predictor': 'baseline',
            'ranker': 'baseline',
            'uses': [],
        },
        'regularized': {
            'summary': 'The baseline with damped biases, which trust few ratings less.',
            'predictor': 'regularized', 'biases': 'regularized',
            'ranker': 'regularized',
            'uses': ['regularized'],
        },
        'popularity': {
            'summary': 'Lists the most-rated items, and predicts with damped biases.',
            'predictor': 'regularized',
            'ranker': 'popularity', 'by_count': true,
            'uses': ['regularized'],
        },
        'item_knn': {
            'summary': 'Predicts and lists from the items that the same people rated.',
            'predictor': 'item_knn', 'biases': 'regularized', 'term': 'similar items',
            'ranker': 'item_knn', 'personal': true,
            'uses': ['regularized', 'item_knn'],
        },
        'ease': {
            'summary': 'Personal lists from a regression of each item on all the others.',
            'predictor': 'regularized',
            'ranker': 'ease', 'personal': true,
            'uses': ['regularized', 'ease'],
            'duckdb_only': true,
            'for_clicks': true,
        },
        'factorization': {
            'summary': 'Predicts from the tastes that it finds in the ratings, and lists as ease does.',
            'predictor': 'factorization', 'biases': 'factorization', 'term': 'tastes',
            'ranker': 'ease',
            'uses': ['factorization', 'ease'],
            'duckdb_only': true,
        },
    }) }}
{% endmacro %}
