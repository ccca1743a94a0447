-- Every user of every fit, with the count and mean of its training ratings, and its position in the order of ids.

{{ config(enabled=gbe.needs_fits()) }}

{{ gbe.fit_totals('user') }}
