{# What can be wrong with the input: the finding, and the way out. {found} is the value, and a setting stands
   in backticks, so that the gbe command can show it as an option. Earlier ones are reported first. #}
{% macro problem_texts() %}
    {% set if_code = 'If it means not rated, set `missing: {found}`.' %}
    {% set or_scale = if_code ~ ' If it is a rating, declare the `scale`.' %}
    {% set or_implicit = 'For clicks, plays or purchases, set `implicit: true`. For ratings, declare the `scale`.' %}
    {{ return({
        'unreadable': ["'{found}' is not a rating",
            'Correct it. ' ~ if_code ~ ' If it is a rating in words, give its number in `words`.'],
        'unreadable_number': ["'{found}' is not a rating", 'Write it as a plain number, give its number in `words`, or list it under `missing`.'],
        'negative_count': ['{found} is not a count', 'Correct it, or set `missing: {found}` to leave it out.'],
        'off_scale': ['{found} is outside the scale {scale}', 'Correct it, or widen the `scale`. ' ~ if_code],
        'no_ratings': ['there are no ratings', 'If there are some, check `layout`, `user`, `item` and `rating`.'],
        'counts': ['most values are small, but they run to {found}, as counts do', or_implicit],
        'all_equal': ['every value is {found}, as with clicks', or_implicit],
        'gap_elsewhere': ["'{found}' has a number that means not rated in other cells",
            'Give that number to `missing`, or declare the `scale`.'],
        'common_zero': ['{found} is the commonest value, like a code for "not rated"', or_scale],
        'code': ['{found} stands apart from the other ratings, like a code for "not rated"',
            or_scale ~ ' Otherwise correct it.'],
        'blank_id': ['a rating has a blank user or item',
            'Fill it in or remove the row. `user` and `item` choose other columns.'],
        'letter_case': ['{found} differ only in letter case or width',
            'If they are one, set `ignore_case: true`. If they are two, set `ignore_case: false`.'],
        'shared_key': ['{found} have the same hash, so they cannot be told apart', 'Rename the data set, or one of them.'],
        'both_splits': ['this pair is in both the train and the test ratings', 'Remove it from one of them.'],
        'unclear_time': ["this pair is rated again, and the time '{found}' does not say which is later",
            'Write times as 2026-03-14 09:00, or set `time: false` to average repeats.'],
        'unclear_split': ["the time '{found}' does not say whether this rating is held out",
            'Write times as 2026-03-14 09:00.'],
        'one_sided_split': ['no rating is {found}', 'Choose a `test_after` that lies within the times of the ratings.'],
        'no_common_id': ['{found} has no id in common with the training ratings',
            'Check that it has the right columns, and spells ids the same way: 7 is not 7.0.'],
    }) }}
{% endmacro %}


{% macro stop_if_problems(problems) %}
    {% for row in (run_query('select * from ' ~ problems ~ ' order by dataset, priority limit 1') if execute else []) %}
        {% do gbe.stop("Data set '" ~ row.dataset ~ "', " ~ row.input_name
            ~ ('' if row.user_id is none else ", user '" ~ row.user_id ~ "', item '" ~ row.item_id ~ "'")
            ~ ': ' ~ row.finding ~ (' (' ~ row.problem_count ~ ' like it)' if row.problem_count > 1 else '')
            ~ '. ' ~ row.advice) %}
    {% endfor %}
{% endmacro %}


{# Whether int_checked_ratings would return stg_ratings just as it is. #}
{% macro is_staged_final() %}
    {% set staged, datasets = ref('gbe', 'stg_ratings'), gbe.datasets() %}
    {% if datasets | selectattr('test_after') | list or datasets | selectattr('ignore_case') | list %}
        {{ return(false) }}
    {% endif %}
    {% set open_times = ' union all select 1 from ' ~ staged ~ ' where time_text is not null' if gbe.has_column(staged, 'time_text') %}
    {{ return(not run_query('select 1 from ' ~ ref('gbe', 'stg_repeats') ~ open_times ~ ' limit 1').rows) }}
{% endmacro %}
