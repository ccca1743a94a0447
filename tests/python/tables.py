"""Seeded random tables of ratings, with ties, gaps, cold users and degenerate shapes."""

import random
from dataclasses import dataclass, replace

from harness import write_csv

NAMES = ["7", "007", "10", "NA", "null", "Zoë", "a b", "B", "o'x", 'q"', "{{ 1 }}", "${x}", "\\n"]


@dataclass(frozen=True)
class Table:
    users: list
    items: list
    train: dict
    test: dict
    scale: tuple | None = None
    is_wide: bool = False

    def entry(self, stem):
        """Write the table to files, and return its gbe_datasets entry."""
        entry = {"layout": "wide" if self.is_wide else "long", "scale": self.scale}
        for key, ratings in [("file", self.train), ("test_file", self.test)]:
            path = stem.with_name(f"{stem.name} {key}.csv")
            if ratings and self.is_wide:
                lines = [[u, *(ratings.get((u, i), "") for i in self.items)] for u in self.users]
                entry[key] = write_csv(path, lines, ["who", *self.items])
            elif ratings:
                cells = [(u, i, ratings.get((u, i), "?")) for i in self.items for u in self.users]
                entry[key] = write_csv(path, cells)
        return entry


def draw(seed, user_count=None, item_count=None, values=None, density=None, test_share=None):
    rng = random.Random(seed)

    def names(count):
        return (rng.sample(NAMES, len(NAMES)) + [f"n{number}" for number in range(count)])[:count]

    users, items = names(user_count or rng.randint(2, 25)), names(item_count or rng.randint(2, 9))
    values = values or rng.choice([[1, 5], [1, 2, 3, 4, 5], [0.1, 0.7, 3.3, 4.6], [-2, 0, 1, 2]])
    density = density or rng.uniform(0.2, 0.9)
    test_share = rng.choice([0, 0.25]) if test_share is None else test_share
    known = {(u, i): rng.choice(values) for u in users for i in items if rng.random() < density}
    known.pop((users[0], items[0]), None)
    test = {pair: rating for pair, rating in known.items() if rng.random() < test_share}
    train = {pair: r for pair, r in known.items() if pair not in test}
    train[users[0], items[0]] = values[0]
    return Table(users, items, train, test, rng.choice([None, (-2, 5)]), rng.random() < 0.5)


def assortment():
    tables = {f"random {seed}": draw(seed) for seed in range(12)}
    tables |= {
        "one rating": draw(1, 1, 1),
        "one user": draw(2, 1, 6, density=0.7),
        "one item": draw(3, 7, 1, density=0.8),
        "all equal": draw(4, values=[3.7]),
        "sparse": draw(5, 45, 14, density=0.08, test_share=0.3),
        "many neighbours": draw(6, 9, 110, values=[1, 2, 3, 4, 5], density=0.9, test_share=0.1),
    }
    flipped = {pair: 6 - rating for pair, rating in tables["many neighbours"].test.items()}
    tables["other test ratings"] = replace(tables["many neighbours"], test=flipped)
    thin = tables["thin"] = draw(7, 18, 20, values=[1, 2, 3, 4, 5], density=0.1, test_share=0)
    strangers = [f"stranger {number}" for number in range(30)]
    their_ratings = {(user, thin.items[0]): 5 for user in strangers}
    tables["thin, with strangers"] = replace(thin, users=thin.users + strangers, test=their_ratings)
    return tables
