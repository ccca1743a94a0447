"""The two layouts, and the columns that play a part in each."""

from dataclasses import dataclass, field

from gbe.errors import GbeError
from gbe.reading.columns import Column
from gbe.reading.find.source import SHOWN_CHOICES, Row
from gbe.reading.find.table import Table
from gbe.words import some

ROLES = ("user", "item", "rating")


class Bearers:
    """Gives each bearer of a name an id. The second Ana becomes "Ana (2)"."""

    def __init__(self) -> None:
        self._ids: dict[object, str] = {}
        self._counts: dict[str, int] = {}

    def id(self, bearer: object, name: str) -> str:
        if bearer not in self._ids:
            unique = name
            while unique in self._counts:
                self._counts[name] += 1
                unique = f"{name} ({self._counts[name]})"
            self._ids[bearer], self._counts[unique] = unique, 1
        return self._ids[bearer]


@dataclass
class Labels:
    """The columns that name a row. An address beside them tells people apart, and is not shown."""

    columns: list[Column]
    address: Column | None = None
    bearers: Bearers = field(default_factory=Bearers)

    def __str__(self) -> str:
        return " and ".join(map(str, self.columns))

    def text(self, cells: list[str]) -> str:
        return " ".join(filter(None, [cells[column.index] for column in self.columns]))

    def spellings(self, row: Row) -> set[str]:
        """What an option may call a grid's row."""
        other = row.cells[self.address.index if self.address else 0]
        return {self.text(row.cells), f"row {row.line}", "" if other.isdecimal() else other}

    @property
    def is_plain(self) -> bool:
        return len(self.columns) == 1 and not self.address

    def id(self, cells: list[str]) -> str:
        name = self.text(cells)
        if self.address and (address := cells[self.address.index].strip().casefold()):
            return self.bearers.id((address, *name.casefold().split()[:1]), name or "unnamed")
        return name


@dataclass
class LongPlan:
    """One row for each rating. `spare` holds the other columns that could have had a role."""

    user: Labels
    item: Column
    rating: Column | None
    time: Column | None
    guessed: list[Column]
    spare: list[Column]

    @property
    def roles(self) -> dict[str, Column | None]:
        columns = (self.user.columns[0], self.item, self.rating, self.time)
        return dict(zip((*ROLES, "time"), columns, strict=True))

    def __str__(self) -> str:
        roles = self.roles | {"user": self.user}
        return "long: " + ", ".join(f"{role} in {at}" for role, at in roles.items() if at)


@dataclass
class WidePlan:
    """A grid, with users down the side and items along the top, or the other way round."""

    labels: Labels
    rated: list[Column]
    time: Column | None
    items_in_rows: bool
    unrated: dict[Column, str]

    def __str__(self) -> str:
        down, across = ("item", "user") if self.items_in_rows else ("user", "item")
        names = f"named in {self.labels}" if self.labels.columns else "numbered"
        time = f", time in {self.time}" if self.time else ""
        return f"wide: a row for each {down} ({names}), a column for each {across}{time}"


def named(columns: list[Column], wanted: str) -> list[Column]:
    """Find the columns that an option names: by header, or else by number from 1."""
    name = " ".join(wanted.split())
    tries = (
        [column for column in columns if column.header == name],
        [c for c in columns if c.header.casefold().split() == name.casefold().split()],
        [column for column in columns if column.header.endswith((f"[{name}]", f" - {name}"))],
        [column for column in columns if str(column.index + 1) == name],
    )
    return next(filter(None, tries), [])


def pick_column(table: Table, columns: list[Column], wanted: str, option: str) -> Column:
    if len(matches := named(columns, wanted)) == 1:
        return matches[0]
    raise GbeError(
        f"{table.source.name} has no single column '{wanted}' for {option}.",
        f"Give a name or a number. {listed(columns)}",
    )


def listed(columns: list[Column]) -> str:
    return f"The columns are: {some([column.option for column in columns], SHOWN_CHOICES)}."
