{# The dot product of the user's factors and the item's. #}
{% macro factorization_term(cells) -%}
    select
        cells.*,
        list_dot_product(users.factors, items.factors) as personal_term
    from {{ cells }} as cells
    inner join {{ ref('gbe', 'int_factorization_user_biases') }} as users on cells.user_key = users.user_key
    inner join {{ ref('gbe', 'int_factorization_item_biases') }} as items on cells.item_key = items.item_key
{%- endmacro %}
