"""The two layouts, and how each turns rows into (user, item, rating) cells."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from gbe.reading.columns import Column
from gbe.reading.source import Row


class Cell(NamedTuple):
    user: str
    item: str
    rating: str
    time: str
    line: int
    column: Column


@dataclass(frozen=True)
class LongPlan:
    """One row for each rating."""

    user: list[Column]
    item: Column
    rating: Column
    time: Column | None
    left_out: list[str]

    def __str__(self) -> str:
        time = f", time in {self.time}" if self.time else ""
        users = " and ".join(map(str, self.user))
        return f"long: user in {users}, item in {self.item}, rating in {self.rating}{time}"

    def names(self, rows: list[Row]) -> tuple[list[str], list[str]]:
        """Return the users and items of the first rows."""
        cells = list(self.cells(rows[:500]))
        return [*dict.fromkeys(c.user for c in cells)], [*dict.fromkeys(c.item for c in cells)]

    def cells(self, rows: Iterable[Row]) -> Iterator[Cell]:
        for line, cells in rows:
            time = cells[self.time.index] if self.time else ""
            user, item = _joined(cells, self.user), cells[self.item.index]
            yield Cell(user, item, cells[self.rating.index], time, line, self.rating)


@dataclass(frozen=True)
class WidePlan:
    """A grid, with users down the side and items along the top, or the other way round."""

    labels: list[Column]
    rated: dict[str, Column]
    items_in_rows: bool
    left_out: list[str]

    def __str__(self) -> str:
        down, across = ("item", "user") if self.items_in_rows else ("user", "item")
        names = "named in " + " and ".join(map(str, self.labels)) if self.labels else "numbered"
        return f"wide: a row for each {down} ({names}), a column for each {across}"

    def names(self, rows: list[Row]) -> tuple[list[str], list[str]]:
        """Return all users and items."""
        down, across = self._row_names(rows), list(self.rated)
        return (across, down) if self.items_in_rows else (down, across)

    def _row_names(self, rows: list[Row]) -> list[str]:
        blank = "row {}" if self.labels else "{}"
        numbered = enumerate(rows, 1)
        return kept_apart(_joined(row.cells, self.labels) or blank.format(n) for n, row in numbered)

    def cells(self, rows: list[Row]) -> Iterator[Cell]:
        columns = [(across, column, column.index) for across, column in self.rated.items()]
        for (line, cells), down in zip(rows, self._row_names(rows), strict=True):
            # Blanks add nothing, except that each row and column must be named once.
            filled = [entry for entry in columns if cells[entry[2]]] or columns[:1]
            for across, column, index in columns if line == rows[0].line else filled:
                user, item = (across, down) if self.items_in_rows else (down, across)
                yield Cell(user, item, cells[index], "", line, column)


Plan = LongPlan | WidePlan


def kept_apart(names: Iterable[str]) -> list[str]:
    """In a grid, two rows of one name are two people. The second Ana becomes "Ana (2)"."""
    names = list(names)
    taken, last_number, unique = set(names), dict[str, int](), []
    for name in names:
        number = last_number.get(name, 0) + 1
        while number > 1 and f"{name} ({number})" in taken:
            number += 1
        last_number[name] = number
        unique.append(name if number == 1 else f"{name} ({number})")
    return unique


def _joined(cells: list[str], columns: list[Column]) -> str:
    return " ".join(cells[column.index] for column in columns if cells[column.index])
