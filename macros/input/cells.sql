{% macro cells(table) -%}
    {%- set input = gbe.open_table(table) -%}
    {%- if not input -%}
        select '' as user_text, '' as item_text, '' as rating_text, '' as time_text where false
    {%- elif table.options.get('layout') == 'wide' -%}
        {{ gbe.wide_cells(table, input) }}
    {%- else -%}
        {{ gbe.long_cells(table, input) }}
    {%- endif -%}
{%- endmacro %}


{% macro long_cells(table, input) -%}
    {%- set columns = {
        'user': gbe.find_column(table, input, 'user', '^user(id)?$'),
        'item': gbe.find_column(table, input, 'item', '^(item|movie)(id)?$'),
        'rating': gbe.find_column(table, input, 'rating', '^rating$'),
        'time': gbe.find_column(table, input, 'time', gbe.time_header(), required=false),
    } -%}
    {%- if columns.values() | select | unique | list | length < columns.values() | select | list | length -%}
        {%- do gbe.stop(table.where ~ ': user, item, rating and time must be different columns.') -%}
    {%- endif -%}
    {%- set rating = input.columns | selectattr('sql', 'eq', columns.rating) | first -%}
    {%- if table.options.get('header', true) and table.options.rating is integer and rating.name | float(none) is not none -%}
        {%- do gbe.stop(table.where ~ ": the rating column is headed '" ~ rating.name ~ "'. Set `header: false`.") -%}
    {%- endif -%}
    select
        {%- for role, column in columns.items() %}
            cast({{ column or 'null' }} as string) as {{ role }}_text{{ ',' if not loop.last }}
        {%- endfor %}
        from {{ input.sql }}
{%- endmacro %}


{% macro wide_cells(table, input) -%}
    {%- set user = gbe.find_column(table, input, 'user', default_position=1) -%}
    {%- set time = gbe.find_column(table, input, 'time', required=false) -%}
    {%- set items = input.columns | rejectattr('sql', 'in', [user, time]) | list -%}
    {%- if items | length <= 3 and 'rating' in items | map(attribute='name') | map('lower') -%}
        {%- do gbe.stop(table.where ~ " has a column 'rating', so it looks long. Remove `layout: wide`.") -%}
    {%- elif not items -%}
        {%- do gbe.stop(table.where ~ ' has no ratings: a wide table needs a column for each item.') -%}
    {%- endif -%}
    select
            cast({{ user }} as string) as user_text,
            {{ gbe.unpivot(items) }},
            cast({{ time or 'null' }} as string) as time_text
        from {{ input.sql }}
{%- endmacro %}


{% macro titles(table) -%}
    {%- set input = gbe.open_table(table) -%}
    {%- if not input -%}
        select '' as item_text, '' as title where false
    {%- else -%}
        select
            cast({{ gbe.find_column(table, input, 'item', default_position=1) }} as string) as item_text,
            cast({{ gbe.find_column(table, input, 'title', default_position=2) }} as string) as title
        from {{ input.sql }}
    {%- endif -%}
{%- endmacro %}
