-- The count, sum and mean of each user's training ratings. A user with none stays, with no mean.

{{ gbe.rating_totals('user') }}
