-- Every input in one long form, as text. Unless gbe_datasets names others, the inputs are the seeds critic_ratings,
-- president_train, president_test and sample_ratings. They are wide, so they are unpivoted, gaps included:
--
--     Critic  Frozen  JungleBook          user_text  item_text   rating_text
--     Param   1                     ->    Param      Frozen      1
--                                         Param      JungleBook  null
--
-- depends_on: {{ ref('gbe', 'stg_datasets') }}

{{ config(materialized='view') }}
{% set inputs = gbe.inputs() %}

{% for input in inputs %}
    {{ 'union all' if not loop.first }}
    select
        {{ input.dataset.key }} as dataset_key,
        {{ input.is_test | lower }} as is_test,
        {% if inputs | selectattr('time') | first is defined %}
            cast({{ input.time or 'null' }} as string) as time_text,
        {% endif %}
        {{ input.user }} as user_text,
        {{ input.item }} as item_text,
        cast({{ input.rating }} as string) as rating_text
    {% if input.wide %}
        from (
            select
                {% for column in input.wide.rated %}
                    cast({{ column.sql }} as string) as cell_{{ loop.index }},
                {% endfor %}
                {{ input.wide.row_name }} as row_name,
                {{ input.wide.row_time }} as row_time
            from {{ input.sql }}
        ) unpivot include nulls (
            cell for column_name in (
                {% for column in input.wide.rated %}
                    cell_{{ loop.index }} as {{ gbe.unpivot_label(column.name) }}{{ ',' if not loop.last }}
                {% endfor %}
            )
        )
    {% else %}
        from {{ input.sql }}
    {% endif %}
{% else %}
    -- Compiled before any input exists.
    select
        0 as dataset_key,
        false as is_test,
        '' as user_text,
        '' as item_text,
        '' as rating_text
    where false
{% endfor %}
