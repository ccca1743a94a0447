"""Seeded ratings with skewed activity and popularity, split into a train and a test file."""

from dataclasses import dataclass
from pathlib import Path

import duckdb
import numpy as np
from numpy.typing import NDArray

TASTES = 4
USERS_PER_CHUNK = 20_000


@dataclass(frozen=True)
class Shape:
    """How many ratings, users and items to draw."""

    ratings: int
    users: int
    items: int
    activity_spread: float = 1.0


SHAPES = {
    "100k": Shape(100_000, 1_500, 1_200),
    "1m": Shape(1_000_000, 6_040, 3_700),
    "10m": Shape(10_000_000, 70_000, 10_700),
    "25m": Shape(25_000_000, 162_000, 59_000),
    "100m": Shape(100_000_000, 480_000, 59_000),
}


def generate(shape: Shape, folder: Path, seed: int = 1) -> Path:
    """Write train.csv and test.csv (a fifth) to `folder` in shuffled order, unless they exist."""
    if (folder / "test.csv").exists():
        return folder
    folder.mkdir(parents=True, exist_ok=True)
    random = np.random.default_rng(seed)
    activity = random.lognormal(0, shape.activity_spread, shape.users)
    counts = np.rint(activity / activity.sum() * shape.ratings).astype(np.int64)
    counts = counts.clip(1, shape.items // 2)
    popularity = random.permutation(1 / (np.arange(shape.items) + 30.0) ** 1.1)
    user_bias, item_bias = random.normal(0, 0.4, shape.users), random.normal(0, 0.45, shape.items)
    user_taste = random.normal(0, 0.45, (shape.users, TASTES))
    item_taste = random.normal(0, 0.45, (shape.items, TASTES))

    with duckdb.connect(config={"temp_directory": str(folder / "spill")}) as connection:
        connection.execute("set enable_progress_bar = false")
        connection.execute("create table ratings (u integer, i integer, r float)")
        for first in range(0, shape.users, USERS_PER_CHUNK):
            users, items = _draw_pairs(random, counts[first : first + USERS_PER_CHUNK], popularity)
            users += first
            score = 3.5 + user_bias[users] + item_bias[items] + random.normal(0, 0.7, len(users))
            score += (user_taste[users] * item_taste[items]).sum(axis=1)
            stars = (np.rint(score * 2) / 2).clip(0.5, 5)
            connection.register("chunk", {"u": users + 1, "i": items + 1, "r": stars})
            connection.execute("insert into ratings from chunk")
        for name, condition in [("train.csv", "rowid % 5 < 4"), ("test.csv", "rowid % 5 = 4")]:
            connection.sql(
                f"select u as user, i as item, r as rating from ratings where {condition} "
                "order by hash(u, i), u, i"
            ).write_csv(str(folder / name))
    return folder


def _draw_pairs(
    random: np.random.Generator, counts: NDArray[np.int64], popularity: NDArray[np.float64]
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Give user n exactly counts[n] different items, drawn by popularity."""
    item_count = len(popularity)
    pairs = np.empty(0, np.int64)
    while (lacking := counts - np.bincount(pairs // item_count, minlength=len(counts))).any():
        users = np.repeat(np.arange(len(counts)), lacking)
        items = random.choice(item_count, len(users), p=popularity / popularity.sum())
        pairs = np.sort(np.concatenate([pairs, users * item_count + items]), kind="stable")
        pairs = pairs[np.diff(pairs, prepend=-1) != 0]
    return pairs // item_count, pairs % item_count
