-- Start from 0. Each sweep updates the items, then the users:
--     item bias = sum(rating - global mean - user bias) / (item damping + rating count)
--     user bias = sum(rating - global mean - item bias) / (user damping + rating count)
-- This model ends after the last item update. int_regularized_user_biases takes the last step.

{{ config(enabled=gbe.uses('regularized')) }}

with {{ gbe.sweeps(gbe.setting('gbe_sweeps'), ref('gbe', 'int_regularized_damping')) }}

select
    fit_key,
    item_key,
    damping,
    bias
from swept_items
