"""Cuts the users, items and lists of one data set down to its share of the page's bytes."""

from bisect import bisect_right
from collections.abc import Callable

from markupsafe import escape

from gbe.report.entries import Entry
from gbe.report.grid import BLOCK_COLUMNS, grid_sides
from gbe.summary.markup import legible

# The most that the tags and numbers around a name take.
ENTRY_BYTES, PICK_BYTES, SIMILAR_BYTES, CELL_BYTES = 110, 36, 12, 64


def fit(users: list[Entry], items: list[Entry], room: int) -> tuple[list[Entry], list[Entry]]:
    """Shorten every list before leaving anyone out, and leave out the least rated first."""

    def fits(count: int, depth: int) -> bool:
        return _size(users[:count], items[:count], depth) <= room

    count = _largest(max(len(users), len(items)), lambda count: fits(count, 1))
    longest = max(len(entry.picks or entry.similar) for entry in users + items)
    depth = _largest(longest, lambda depth: fits(count, depth))
    for entry in users + items:
        entry.is_cut |= len(entry.picks) > depth
        del entry.picks[depth:], entry.similar[depth:]
    return users[:count], items[:count]


def _largest(most: int, fits: Callable[[int], bool]) -> int:
    """Return the largest number up to `most` that fits, or else 1."""
    if fits(most):
        return most
    return 1 + bisect_right(range(2, most), False, key=lambda number: not fits(number))


def _size(users: list[Entry], items: list[Entry], depth: int) -> int:
    picks = [pick.name + pick.reason for user in users for pick in user.picks[:depth]]
    similar = [name for item in items for name in item.similar[:depth]]
    rows, columns = grid_sides(users, items)
    # A user is named above their list, among the biases, and in each block of the grid.
    named = [*users, *users, *items, *columns, *rows * (len(columns) // BLOCK_COLUMNS + 1)]
    text = "".join([*(entry.name for entry in named), *picks, *similar])
    return (
        len(escape(legible(text)).encode())
        + ENTRY_BYTES * len(users + items)
        + PICK_BYTES * len(picks)
        + SIMILAR_BYTES * len(similar)
        + CELL_BYTES * len(rows) * len(columns)
    )
