{# Runs before each of gbe's models, and looks at all of them, so that the first one already stops. #}
{% macro stop_before_replacing() %}
    {% set theirs = gbe.declared_relations() if execute %}
    {% for address, name in (gbe.own_relations() if theirs else {}).items() if address in theirs %}
        {% do gbe.stop("gbe's model " ~ name ~ ' would replace ' ~ address ~ ', which is the ' ~ theirs[address]
            ~ '. Nothing was built. ' ~ gbe.how_to_build_elsewhere()) %}
    {% endfor %}
{% endmacro %}


{# Where gbe has never built, a relation with one of its names is somebody else's, declared or not. #}
{% macro stop_if_names_are_taken() %}
    {% if execute and not load_relation(this) and not adapter.get_relation(this.database, this.schema, 'model_limits') %}
        {% set stored = gbe.names_beside(this) %}
        {% for address, name in gbe.own_relations().items() if address.rpartition('.')[2] in stored %}
            {% do gbe.stop("gbe's model " ~ name ~ ' would replace ' ~ address
                ~ ', which gbe did not build. Nothing was built. ' ~ gbe.how_to_build_elsewhere()) %}
        {% endfor %}
    {% endif %}
{% endmacro %}


{# As views the models would compute each other over and over, and incremental ones would keep old rows. #}
{% macro stop_unless_stored() %}
    {% if execute and model.config.materialized != 'table' %}
        {% do gbe.stop("Your project's `+materialized: " ~ model.config.materialized ~ "` also applies to gbe, which needs "
            ~ "tables. Nothing was built. Move that line under your project's name in dbt_project.yml.") %}
    {% endif %}
{% endmacro %}


{% macro how_to_build_elsewhere() -%}
    Give gbe a schema of its own with `models: {gbe: {+schema: gbe}}`, and check that generate_schema_name keeps it.
{%- endmacro %}


{% macro declared_relations() %}
    {% set found = {} %}
    {% for source in graph.sources.values() if not (source.meta.external_location or source.source_meta.external_location) %}
        {% do found.update({gbe.address(source.relation_name): 'source ' ~ source.source_name ~ '.' ~ source.name}) %}
    {% endfor %}
    {# dbt itself stops at two models of one name, unless their letter case differs. #}
    {% for node in graph.nodes.values() if node.package_name != 'gbe' and node.relation_name and node.alias != node.alias | lower %}
        {% do found.update({gbe.address(node.relation_name): node.resource_type ~ ' ' ~ node.name}) %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{% macro own_relations() %}
    {% set found = {} %}
    {% for node in graph.nodes.values() if node.package_name == 'gbe' and node.resource_type == 'model' and node.relation_name %}
        {% do found.update({gbe.address(node.relation_name): node.name}) %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}


{% macro address(relation_name) %}
    {{ return(relation_name | string | lower | replace('"', '') | replace('`', '')) }}
{% endmacro %}
