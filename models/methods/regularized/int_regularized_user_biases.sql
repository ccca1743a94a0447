-- The last step of the last sweep: the users, given the final item biases.

{{ config(enabled=gbe.uses('regularized')) }}

{{ gbe.damped_biases('user', ref('gbe', 'int_regularized_item_biases'), ref('gbe', 'int_regularized_damping')) }}
