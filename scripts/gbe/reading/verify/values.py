"""Tests of the values, in either layout: are they words, or an order?"""

from collections import Counter
from shlex import quote

from gbe.errors import GbeError
from gbe.reading.columns import SHORTEST_RUN
from gbe.reading.find.table import Table
from gbe.reading.options import Options
from gbe.words import some

MAX_WORDS = 12
# Some people get a question for an order wrong.
ORDERED_SHARE = 0.9


def refuse_words(table: Table, words: Counter[str], *advice: str) -> None:
    """Stop if the words are few enough to be ratings. Slips and errors are left to dbt."""
    if 0 < len(words) <= MAX_WORDS and not any(word[0] in "#0123456789" for word in words):
        options = " ".join(f"--word {quote(f'{word}=N')}" for word in words)
        raise GbeError(
            f"{table.source.name}: the ratings seem to be words: {some([*words], MAX_WORDS)}.",
            f"Give each its number N, or give it to --missing: {options}",
            *advice,
        )


def refuse_orders(table: Table, users: list[Counter[float]], options: Options) -> None:
    """Stop if each user's values are 1 to n."""
    users = [values for values in users if values.total() >= SHORTEST_RUN]
    orders = [len(v) for v in users if len(v) == v.total() and {*v} == {*range(1, len(v) + 1)}]
    is_stated = options.scale or options.words or options.implicit
    if len(orders) >= max(ORDERED_SHARE * len(users), SHORTEST_RUN) and not is_stated:
        last = max(orders)
        turned = " ".join(f"--word {n + 1}={last - n}" for n in range(min(last, MAX_WORDS)))
        raise GbeError(
            f"{table.source.name}: each user's values are an order from 1 to {last}, "
            "where 1 is probably best. As ratings, the worst would win.",
            f"If 1 is best, turn them round: {turned}{' …' * (last > MAX_WORDS)}",
            f"If {last} is best, add --scale 1 {last}.",
        )
