"""What every kind of file offers: numbered rows of trimmed text."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from gbe.errors import GbeError
from gbe.reading.cells import WHITE_SPACE

MAX_COLUMNS = 20_000
MAX_CELLS = 20_000_000
SAMPLE_ROWS = 2_000


class Row(NamedTuple):
    line: int
    cells: list[str]


class Source(ABC):
    """A file of rows. Of a large one, only a sample is read to find the layout."""

    is_large = False
    line_word = "line"

    def __init__(self, path: Path) -> None:
        self.path = path
        self.left_out: list[str] = []

    @abstractmethod
    def rows(self) -> Iterator[Row]:
        """Yield every row."""

    def rows_holding(self, texts: list[str]) -> Iterator[Row]:
        """Yield at least the rows that hold all of `texts`."""
        return self.rows()

    def direct_entry(self, first_line: int, scratch: Path) -> dict[str, object]:
        """Return the settings with which dbt reads a large file itself."""
        raise NotImplementedError

    def all_rows(self) -> list[Row]:
        rows, cell_count = [], 0
        for row in self.rows():
            cell_count += len(row.cells)
            self.check_size(cell_count)
            rows.append(row)
        return rows

    def make_row(self, line: int, cells: Iterable[str]) -> Row:
        row = Row(line, [cell.strip(WHITE_SPACE) for cell in cells])
        if len(row.cells) > MAX_COLUMNS:
            raise GbeError(
                f"{self.path} has {len(row.cells):,} columns. The limit is {MAX_COLUMNS:,}.",
                "Save it with one row for each rating: user, item, rating.",
            )
        return row

    def check_size(self, cell_count: float) -> None:
        if cell_count > MAX_CELLS:
            raise GbeError(
                f"{self.path} is over the limit of {MAX_CELLS:,} cells for a sheet.",
                "Save it as CSV or Parquet with one row for each rating, which has no limit.",
            )
