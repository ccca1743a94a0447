"""Reads the corner of prediction_grid that the page shows."""

import math
from dataclasses import dataclass

from gbe.report.entries import Entry
from gbe.store.database import Connection, Record, fetch, quoted

MOST_ROWS, MOST_COLUMNS, SAMPLE = 200, 60, 10
# As many columns as fit across A4.
BLOCK_COLUMNS = 10
# A grid reads all the ratings, where one cell reads very few.
MOST_RATINGS = 2_000_000
SHADES = 7


@dataclass(frozen=True)
class Grid:
    users: list[Entry]
    items: list[Entry]
    cells: dict[tuple[Entry, Entry], Record]

    @property
    def blocks(self) -> list[list[Entry]]:
        """Deal the columns evenly into tables that are narrow enough to print."""
        width = math.ceil(len(self.items) / math.ceil(len(self.items) / BLOCK_COLUMNS))
        return [self.items[start : start + width] for start in range(0, len(self.items), width)]


def grid_sides(users: list[Entry], items: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Take all of a short side. Of a long one take the most-rated items, and typical users."""
    if len(users) > MOST_ROWS:
        users = users[len(users) // 2 :][:SAMPLE]
    return users, items if len(items) <= MOST_COLUMNS else items[:SAMPLE]


def read_grid(connection: Connection, data: Record, users: list[Entry], items: list[Entry]) -> Grid:
    users, items = grid_sides(users, items)
    if data["train_count"] > MOST_RATINGS:
        users, items = users[-1:], items[-1:]
    rows, columns = (
        {entry.id: entry for entry in sorted(side, key=lambda entry: entry.name_order)}
        for side in (users, items)
    )
    cells = fetch(
        connection,
        f"from prediction_grid where dataset = {quoted(data['dataset'])} "
        f"and user_id in ({', '.join(map(quoted, rows))}) "
        f"and item_id in ({', '.join(map(quoted, columns))}) order by user_id, item_id",
    )
    return Grid(
        users=list(rows.values()),
        items=list(columns.values()),
        cells={
            (rows[cell["user_id"]], columns[cell["item_id"]]): cell | {"shade": _shade(cell, data)}
            for cell in cells
        },
    )


def _shade(cell: Record, data: Record) -> int:
    """Place what a cell shows in one of the colour steps along the scale."""
    shown = cell["prediction_capped"] if cell["rating"] is None else cell["rating"]
    low, high = data["scale_low"], data["scale_high"]
    share: float = (shown - low) / (high - low) if high > low else 0.5
    return round((SHADES - 1) * min(max(share, 0), 1))
