{# Each table of ratings, with the SQL of its columns. One that does not exist yet is left out. #}
{% macro inputs() %}
    {% set inputs = [] %}
    {% for dataset in gbe.datasets() %}
        {% for table, is_test in [(dataset.train, false), (dataset.test, true)] if table %}
            {% set opened = gbe.open_table(table) %}
            {% if opened %}
                {% set find_columns = gbe.wide_columns if table.options.layout == 'wide' else gbe.long_columns %}
                {% set columns = find_columns(table, opened) %}
                {% if dataset.test_after and not columns.time %}
                    {% do gbe.stop(table.where ~ ' has no time column, which `test_after` needs. Name it with `time`.') %}
                {% endif %}
                {% do inputs.append(dict(columns, dataset=dataset, is_test=is_test, sql=opened.sql)) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {{ return(inputs) }}
{% endmacro %}


{% macro reads_one_long_file() %}
    {% set datasets = gbe.datasets() %}
    {{ return(datasets | length == 1 and datasets[0].train.kind == 'file' and datasets[0].train.options.layout != 'wide') }}
{% endmacro %}


{% macro long_columns(table, input) %}
    {% set is_implicit = table.options.implicit %}
    {% set columns = {
        'user': gbe.find_column(table, input, 'user', '^user(id)?$'),
        'item': gbe.find_column(table, input, 'item', '^(item|movie)(id)?$'),
        'rating': gbe.find_column(
            table, input, 'rating', '^(rating|count|quantity|plays)$' if is_implicit else '^rating$', required=not is_implicit
        ),
        'time': gbe.find_column(table, input, 'time', gbe.time_header(), required=false),
    } %}
    {% set found = columns.values() | select | map(attribute='sql') | list %}
    {% if found | unique(case_sensitive=true) | list != found %}
        {% do gbe.stop(table.where ~ ': user, item, rating and time must be different columns.') %}
    {% elif table.options.get('header', true) and table.options.rating is integer
        and columns.rating.name | float(none) is not none %}
        {% do gbe.stop(table.where ~ ": the rating column is headed '" ~ columns.rating.name ~ "'. Set `header: false`.") %}
    {% endif %}
    {{ return({
        'user': gbe.id_text(columns.user),
        'item': gbe.id_text(columns.item),
        'rating': gbe.count_text(columns.rating) if is_implicit else columns.rating.sql,
        'time': columns.time and columns.time.sql,
    }) }}
{% endmacro %}


{% macro wide_columns(table, input) %}
    {% set down, across = ('item', 'user') if table.options.items_in_rows else ('user', 'item') %}
    {% set names = gbe.find_column(table, input, down if down in table.options else across, default_position=1) %}
    {% set time = gbe.find_column(table, input, 'time', required=false) %}
    {% set rated = input.columns | reject('in', [names, time]) | list %}
    {% if rated | length <= 3 and 'rating' in rated | map(attribute='name') | map('lower') and not table.options.literal %}
        {% do gbe.stop(table.where ~ " has a column 'rating', so it looks long. Remove `layout: wide`.") %}
    {% elif not rated %}
        {% do gbe.stop(table.where ~ ' has no ratings: a wide table needs a column for each item.') %}
    {% endif %}
    {{ return({
        down: 'row_name',
        across: 'column_name',
        'rating': 'cell',
        'time': time and 'row_time',
        'wide': {'row_name': gbe.id_text(names), 'row_time': time.sql if time else 'null', 'rated': rated},
    }) }}
{% endmacro %}


{# A row of events is one event, unless its count says otherwise. #}
{% macro count_text(column) -%}
    coalesce(nullif(cast({{ column.sql if column else 'null' }} as string), ''), '1')
{%- endmacro %}


{# A warehouse may store the id 7 as 7.000. #}
{% macro id_text(column) -%}
    {%- if modules.re.match('decimal|double|float', column.get('type', '')) -%}
        case
            when {{ column.sql }} = floor({{ column.sql }}) then cast(try_cast({{ column.sql }} as decimal(38, 0)) as string)
            else cast(nullif({{ column.sql }}, {{ gbe.number('NaN') }}) as string)
        end
    {%- else -%}
        cast({{ column.sql }} as string)
    {%- endif -%}
{%- endmacro %}


{% macro item_facts(table, has_titles) -%}
    {%- set input = gbe.open_table(table) -%}
    {%- if input -%}
        {%- set item = gbe.find_column(table, input, 'item', default_position=1) -%}
        select
            {{ gbe.id_text(item) }} as item_text,
            cast({{ gbe.find_column(table, input, 'title', default_position=2).sql if has_titles else 'null' }} as string) as title
        from {{ input.sql }}
        {%- if not has_titles and table.kind == 'file' and table.options.header is undefined %}
            {#- A bare list of ids has no header, so what was taken for one may be an id. #}
            union all select {{ gbe.text(item.name) }}, null
        {%- endif -%}
    {%- else -%}
        {{ gbe.no_rows({'item_text': 'string', 'title': 'string'}) }}
    {%- endif -%}
{%- endmacro %}
