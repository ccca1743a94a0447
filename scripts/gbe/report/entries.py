"""Reads the users and items that the page may show, each with its list."""

import json
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from gbe.store.database import Connection, Record, query
from gbe.store.format_1 import unbuilt_marts
from gbe.words import item_name, shortened

MOST_ENTRIES = 3_000
# Among ten times as many, hardly anyone would find themselves, so a sample will do.
SAMPLE = 300
MOST_SIMILAR = 5
# More than this many recommendations never fit on the page, so they are not read.
MOST_PICKS = 30_000
LONGEST_NAME = 300
DIGITS = re.compile("[0-9]+")


class Pick(NamedTuple):
    name: str
    reason: str
    prediction: float | None
    is_poor: bool


@dataclass(eq=False)
class Entry:
    """A user with their recommendations, or an item with the names of similar ones."""

    id: str
    name: str
    count: int
    mean: float | None
    bias: float | None
    is_solid: bool = True
    is_eligible: bool = True
    is_cut: bool = False
    picks: list[Pick] = field(default_factory=list)
    similar: list[str] = field(default_factory=list)

    @property
    def name_order(self) -> str:
        """Sort as people do: in any letter case, and "Student 2" before "Student 10"."""
        return DIGITS.sub(lambda number: number[0].zfill(20), self.name.casefold())

    @property
    def total(self) -> float:
        return self.count * (self.mean or 0)


def read_users(connection: Connection, data: Record) -> list[Entry]:
    """Return the users with the most ratings, most first."""
    most = _how_many(data["user_count"])
    depth = MOST_PICKS // most
    rows = query(connection, "report/users", dataset=data["dataset"], most=most, depth=depth)
    return [
        Entry(
            id=row["user_id"],
            name=shortened(row["user_id"], LONGEST_NAME),
            count=row["rating_count"],
            mean=row["mean_rating"],
            bias=row["bias"],
            is_cut=len(row["picks"] or []) == depth < data["top_n"],
            picks=[
                Pick(_name(item_id, title), shortened(reason, LONGEST_NAME), prediction, is_poor)
                for item_id, title, reason, prediction, is_poor in row["picks"] or []
            ],
        )
        for row in rows
    ]


def read_items(connection: Connection, data: Record) -> list[Entry]:
    """Return the items with the most ratings, most first."""
    most = _how_many(data["item_count"])
    items = {
        row["item_id"]: Entry(
            id=row["item_id"],
            name=_name(row["item_id"], row["title"]),
            count=row["rating_count"],
            mean=row["mean_rating"],
            bias=row["bias"],
            is_solid=row["has_enough_ratings"],
            is_eligible=data["eligible_count"] is None or row["is_eligible"],
        )
        for row in query(connection, "report/items", dataset=data["dataset"], most=most)
    }
    if "item_neighbors" not in unbuilt_marts([data]):
        values = {"dataset": data["dataset"], "items": json.dumps(list(items))}
        for row in query(connection, "report/similar", **values, depth=MOST_SIMILAR):
            items[row["item_id"]].similar = [_name(*other) for other in row["neighbors"]]
    return list(items.values())


def _how_many(count: int) -> int:
    return min(count, MOST_ENTRIES) if count <= 10 * MOST_ENTRIES else SAMPLE


def _name(item_id: str, title: str | None) -> str:
    return shortened(item_name(item_id, title), LONGEST_NAME)
