{# The names in a relation's schema, in lower case. #}
{% macro names_beside(relation) %}
    {% set listing = adapter.dispatch('list_schema', 'gbe')(relation.without_identifier()) %}
    {{ return(listing.columns[1].values() | map('string') | map('lower') | list if listing.rows else []) }}
{% endmacro %}

{% macro default__list_schema(schema) %}{{ return(list_relations_without_caching(schema)) }}{% endmacro %}

{# The adapter's own listing opens every table, and fails if another thread is just replacing one. #}
{% macro spark__list_schema(schema) %}{{ return(run_query('show tables in ' ~ schema)) }}{% endmacro %}


{# A project's top-level +materialized beats a package's own. Ending a model, this keeps it a view all the same:
   dbt stores no rows, and a hook puts the view in the empty table's place. #}
{% macro always_a_view() -%}
    {{ config(materialized='view', post_hook='{{ gbe.restore_view() }}') }}
    {{- gbe.no_rows_stored() if execute and model.config.materialized not in ['view', 'ephemeral'] }}
{%- endmacro %}


{% macro no_rows_stored() %}limit 0 /* gbe makes this a view */{% endmacro %}


{% macro restore_view() %}
    {% if execute and model.config.materialized != 'view' %}
        {% do run_query('drop table ' ~ this) %}
        create view {{ this }} as {{ model.compiled_code.replace(gbe.no_rows_stored(), '') }}
    {% endif %}
{% endmacro %}
