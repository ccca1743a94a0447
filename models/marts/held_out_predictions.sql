-- Every held-out rating beside each method's prediction of it. The errors in rmse can be recomputed from here.

with methods as (
    {{ gbe.scored_methods() }}
),

predictions as (
    select
        scored.*,
        methods.method,
        {{ gbe.column_of('methods.name', '') }} as prediction
    from {{ ref('gbe', 'int_scored_ratings') }} as scored
    cross join methods
    where scored.split != 'train'
)

select
    {{ gbe.dataset_name('dataset_key') }} as dataset,
    method,
    split,
    nullif(fold, 0) as fold,
    user_id,
    item_id,
    rating,
    prediction,
    {{ gbe.capped('prediction', 'predictions') }} as prediction_capped
from predictions
where prediction is not null
{{ gbe.always_a_view() }}
