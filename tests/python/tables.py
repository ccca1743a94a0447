"""Seeded random tables of ratings, with ties, gaps, cold users and degenerate shapes."""

import random
from dataclasses import dataclass, field, replace
from datetime import datetime

from harness import write_csv

NAMES = [
    "7",
    "007",
    "10",
    "-3",
    "NA",
    "null",
    "Zoë",
    "a b",
    "B",
    "o'x",
    'q"',
    "{{ 1 }}",
    "${x}",
    "\\n",
]


@dataclass(frozen=True)
class Table:
    users: list
    items: list
    train: dict
    test: dict
    scale: tuple | None = None
    is_wide: bool = False
    is_implicit: bool = False
    eligible: list | None = None
    titles: dict = field(default_factory=dict)
    test_after: str | None = None

    @property
    def has_test_file(self):
        return bool(self.test) and not self.test_after

    @property
    def merged_count(self):
        return sum(line[2] != "?" for line in self.lines()) - len(self.train) - len(self.test)

    def time(self, split):
        if self.test_after:
            return datetime(2017, 1, 1) if split == "test" else datetime(2016, 12, 31, 23, 59)
        return None

    def lines(self):
        """Yield user, item, value and split. A count comes in two rows, and with a time split
        each user's first training rating is given again later."""
        for user in self.users:
            for item in self.items:
                split = "test" if (user, item) in self.test else "train"
                value = (self.train | self.test).get((user, item), "?")
                if self.is_implicit and value != "?" and value > 1:
                    yield user, item, 1, split
                    value -= 1
                yield user, item, value, split
            if self.test_after:
                yield from [(u, i, 1, "test") for u, i in self.train if u == user][:1]

    def entry(self, stem):
        """Write the table to files, and return its gbe_datasets entry."""

        def file(part, lines, header=("user", "item", "rating")):
            return write_csv(stem.with_name(f"{stem.name} {part}.csv"), lines, header)

        entry = {"layout": "wide" if self.is_wide else "long", "scale": self.scale}
        entry |= {"implicit": self.is_implicit, "strict_codes": False, "label": "train"}
        entry["test_options"] = {"label": "test"}
        if self.titles:
            entry["titles_file"] = file("titles", self.titles.items(), ["id", "title"])
        if self.eligible:
            entry["eligible_file"] = file("stock", zip([*self.eligible, "never rated"]), ["id"])
        if self.test_after:
            lines = [(*line[:3], self.time(line[3])) for line in self.lines()]
            timed = file("all", lines, ["user", "item", "rating", "time"])
            return entry | {"file": timed, "test_after": self.test_after}
        for key, split, ratings in [
            ("file", "train", self.train),
            ("test_file", "test", self.test),
        ]:
            if ratings and self.is_wide:
                lines = [[u, *(ratings.get((u, i), "") for i in self.items)] for u in self.users]
                entry[key] = file(split, lines, ["who", *self.items])
            elif ratings:
                entry[key] = file(split, [line[:3] for line in self.lines() if line[3] == split])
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
    tables = {f"random {seed}": draw(seed) for seed in range(8)}
    tables |= {
        "one rating": draw(1, 1, 1),
        "one user": draw(2, 1, 6, density=0.7),
        "one item": draw(3, 7, 1, density=0.8),
        "all equal": draw(4, values=[3.7]),
        "sparse": draw(5, 45, 14, density=0.08, test_share=0.3),
        "many neighbours": draw(6, 5, 64, values=[1, 2, 3, 4, 5], density=0.85, test_share=0.1),
    }
    flipped = {pair: 6 - rating for pair, rating in tables["many neighbours"].test.items()}
    tables["other test ratings"] = replace(tables["many neighbours"], test=flipped)
    thin = tables["thin"] = draw(7, 18, 20, values=[1, 2, 3, 4, 5], density=0.1, test_share=0)
    strangers = [f"stranger {number}" for number in range(30)]
    their_ratings = {(user, thin.items[0]): 5 for user in strangers}
    tables["thin, with strangers"] = replace(thin, users=thin.users + strangers, test=their_ratings)
    shop = draw(8, 14, 12, values=[1, 2, 3, 4, 5], density=0.45, test_share=0.2)
    shop = replace(shop, is_wide=False, titles={item: f"{item}!" for item in shop.items[::2]})
    tables["eligible"] = replace(shop, eligible=shop.items[3:])
    tables["by time"] = replace(shop, test_after="2017-01-01")
    return tables


def click_tables():
    plays = draw(9, 14, 12, values=[1, 1, 2, 7, 350], density=0.4, test_share=0.2)
    plays = replace(plays, is_wide=False, is_implicit=True, scale=None)
    return {
        "plays": replace(plays, eligible=plays.items[2:], titles={plays.items[0]: "First"}),
        "plays by time": replace(plays, test_after="2017-01-01"),
        "clicks": replace(plays, train=dict.fromkeys(plays.train, 1), test={}),
    }
