{# Runs before `datasets` is rebuilt, while that still says which format the other relations have. #}
{% macro drop_retired_relations() %}
    {% if execute and load_relation(this) and run_query('select 1 from ' ~ this ~ ' where format_version = 1').rows %}
        {% set in_use = gbe.declared_relations() | list %}
        {% for node in graph.nodes.values() if node.relation_name %}
            {% do in_use.append(gbe.address(node.relation_name)) %}
        {% endfor %}
        {% for name in gbe.format_1_relations() %}
            {% set retired = adapter.get_relation(this.database, this.schema, name) %}
            {% do adapter.drop_relation(retired) if retired and gbe.address(retired) not in in_use %}
        {% endfor %}
    {% endif %}
{% endmacro %}
