-- Every recommendation's capped prediction lies on the scale.

{{ config(enabled=gbe.checks_invariants()) }}

select
    picks.dataset,
    picks.user_id,
    picks.item_id
from {{ ref('gbe', 'recommendations') }} as picks
inner join {{ ref('gbe', 'global_mean') }} as overall on picks.dataset = overall.dataset
where picks.prediction_capped not between overall.scale_low and overall.scale_high
