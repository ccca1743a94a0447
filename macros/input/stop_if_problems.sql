{% macro stop_if_problems(problems) %}
    {% set advice = {
        'unreadable': 'Correct it, or list it under `missing` if it means "not rated".',
        'off_scale': 'Correct it, widen `scale`, or list it under `missing`.',
        'code': 'List it under `missing`, or declare a `scale` that includes it.',
        'common_zero': 'List it under `missing`, or declare a `scale` that includes it.',
        'gap_elsewhere': 'List the number under `missing`, or declare a `scale` that includes it.',
        'blank_id': 'Fill it in, or remove the row.',
        'both_splits': 'Remove it from one of them.',
        'unclear_time': 'Write times as 2026-03-14 09:00:00, or set `time: false` to average repeats.',
        'no_ratings': 'Check `layout` and the columns.',
    } %}
    {% if execute %}
        {% for row in run_query('select dataset, input_name, user_id, item_id, finding, problem, problem_count from '
            ~ problems ~ ' order by dataset, priority limit 1') %}
            {% do gbe.stop("Data set '" ~ row.dataset ~ "', " ~ row.input_name
                ~ ('' if row.user_id is none else ", user '" ~ row.user_id ~ "', item '" ~ row.item_id ~ "'")
                ~ ': ' ~ row.finding ~ (' (' ~ row.problem_count ~ ' like it)' if row.problem_count > 1 else '')
                ~ '. ' ~ advice[row.problem]) %}
        {% endfor %}
    {% endif %}
{% endmacro %}
