"""What every kind of input offers: numbered rows of text."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from gbe.errors import GbeError

MAX_COLUMNS = 20_000
MAX_CELLS = 20_000_000
SAMPLE_CELLS = 20_000
LONG_COLUMNS = 500  # A wider table is taken to be a grid, and is read whole.
SHOWN_CHOICES = 20
Entry = dict[str, object]


class Row(NamedTuple):
    line: int
    cells: list[str]


class Source(ABC):
    is_large = False
    is_direct = False  # Whether DuckDB reads it in place.
    has_names = False
    line_word = "row"
    remark = ""

    def __init__(self, name: object) -> None:
        self.name = str(name)

    @abstractmethod
    def rows(self, holding: str = "") -> Iterator[Row]:
        """Yield the rows that are not empty, or at least those that hold the given text."""

    def excerpts(self, width: int) -> list[Row]:
        """Return rows from the middle and the end of a large source."""
        return []

    def direct_entry(self, first_line: int) -> Entry:
        raise NotImplementedError

    def load(self, may_sample: bool = False) -> tuple[list[Row], bool]:
        """Return the rows, and whether they are only the first ones."""
        rows, width = list[Row](), 0
        for row in self.rows():
            rows.append(row)
            width = max(width, len(row.cells))
            self.check_size(len(rows), width)
            if may_sample and len(rows) * width > SAMPLE_CELLS and width < LONG_COLUMNS:
                return rows, True
        return rows, False

    def check_size(self, height: int, width: int) -> None:
        if width > MAX_COLUMNS or height * width > MAX_CELLS:
            raise GbeError(
                f"{self.name} is over the limit for a sheet: "
                f"{MAX_COLUMNS:,} columns, and {MAX_CELLS:,} cells with the empty ones.",
                "Save it as CSV or Parquet with one row for each rating, which has no limit.",
            )
