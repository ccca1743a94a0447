-- Every recommendation has a prediction, and its capped form lies on the scale.

{{ config(enabled=gbe.is_configured()) }}

select
    picks.dataset,
    picks.user_id,
    picks.item_id
from {{ ref('gbe', 'recommendations') }} as picks
inner join {{ ref('gbe', 'global_mean') }} as overall on picks.dataset = overall.dataset
where
    picks.prediction is null
    or isnan(picks.prediction)
    or picks.prediction_capped not between overall.scale_low and overall.scale_high
