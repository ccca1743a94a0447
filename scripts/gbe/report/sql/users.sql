-- The users with the most ratings, each with the head of their list.
with shown as (
    select *
    from user_bias
    where dataset = {dataset}
    order by rating_count desc, user_id asc
    limit {most}::int
),

lists as (
    select
        user_id,
        list((item_id, title, reason, prediction_capped, is_poor_pick) order by rank) as picks
    from recommendations
    where dataset = {dataset} and rank <= {depth}::int and user_id in (select user_id from shown)
    group by user_id
)

select
    shown.*,
    lists.picks
from shown
left join lists on shown.user_id = lists.user_id
order by shown.rating_count desc, shown.user_id asc
