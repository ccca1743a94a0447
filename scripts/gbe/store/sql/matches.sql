-- Whether the titles, and the test ratings, share any id with the training ratings.
select
    (select count(title) > 0 from item_bias) as has_title,
    (select bool_or(held_out_count > 0 and rating_count > 0) from int_users)
    or (select bool_or(held_out_count > 0 and rating_count > 0) from int_items) as has_known_id
