"""One column of a table: its header, and what its cells look like."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise, zip_longest

from gbe.reading.cells import Meanings
from gbe.reading.headers import Hint, hint, words
from gbe.reading.source import Row
from gbe.words import shortened

DATE = re.compile(
    r"(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d?[ -][A-Za-z]{3,9}[ -]\d{4}"
    r"|[A-Za-z]{3,9} \d\d?, \d{4})([ T,].*)?"
)


class Column:
    def __init__(self, index: int, header: str, cells: Sequence[str], meanings: Meanings) -> None:
        self.index = index
        self.header = header
        self.cells = cells
        self.hint = hint(header)
        self.counts = Counter(cells)
        self.numbers = Counter[float]()
        self.texts = Counter[str]()
        for cell, count in self.counts.items():
            if cell in meanings.numbers:
                self.numbers[meanings.numbers[cell]] += count
            elif cell not in meanings.gaps:
                self.texts[cell] = count

    def __str__(self) -> str:
        return f"column '{shortened(self.header)}'" if self.header else f"column {self.index + 1}"

    @property
    def is_numeric(self) -> bool:
        return self.numbers.total() > 0 and self.numbers.total() >= self.texts.total()

    @property
    def is_text(self) -> bool:
        return self.texts.total() > self.numbers.total()

    @property
    def is_full(self) -> bool:
        return self.numbers.total() + self.texts.total() == len(self.cells)

    @property
    def is_mostly_filled(self) -> bool:
        return self.counts[""] * 2 < len(self.cells)

    @property
    def distinct_share(self) -> float:
        filled = len(self.cells) - self.counts[""]
        return len(self.counts.keys() - {""}) / filled if filled else 0

    @property
    def is_unique(self) -> bool:
        return self.distinct_share == 1 and not self.counts[""]

    @cached_property
    def is_row_number(self) -> bool:
        """Whether the cells count up from 0 or 1."""
        if len(self.cells) < 3 or self.cells[0] not in ("0", "1") or not self.is_unique:
            return False
        return all(cell.isdecimal() for cell in self.cells) and all(
            int(after) == int(before) + 1 for before, after in pairwise(self.cells)
        )

    @cached_property
    def has_dates(self) -> bool:
        dates = sum(count for text, count in self.texts.items() if DATE.fullmatch(text))
        return dates * 2 > self.texts.total() + self.numbers.total()

    @property
    def has_epoch_times(self) -> bool:
        return self.is_numeric and min(self.numbers) >= 1e8


def describe_columns(header: list[str] | None, rows: list[Row], meanings: Meanings) -> list[Column]:
    """Describe every column that has a header or a value."""
    cells = zip(*(row.cells for row in rows), strict=True)
    return [
        Column(index, name, column, meanings)
        for index, (name, column) in enumerate(zip_longest(header or [], cells, fillvalue=""))
        if name or any(column)
    ]


def name_parts(columns: list[Column]) -> list[Column]:
    """Return the first-name and last-name columns, if the table has both."""
    parts = []
    for marks in (
        {"first", "given", "firstname", "vorname"},
        {"last", "family", "lastname", "surname", "nachname"},
    ):
        named = (column for column in columns if column.hint in (Hint.NAME, Hint.USER))
        parts += [column for column in named if marks.intersection(words(column.header))][:1]
    return parts if len(parts) == 2 and parts[0].is_mostly_filled else []
