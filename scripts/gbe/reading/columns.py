"""A column of a table, or a row of a grid: its label, and what its cells look like."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from shlex import quote

from gbe.reading.cells import CODES, Meanings
from gbe.reading.hints import MOST, Hint, hint, kind_of
from gbe.words import shortened

DATE = re.compile(
    r"(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/. ]+(\d\d?|[^\W\d]{3,9})[-/. ]+(\d\d){1,2}"
    r"|([A-Za-z]{3,9},? ){1,2}\d\d?,? \d{4})([ T,].*)?"
)
ADDRESS = re.compile(r"[^@\s]+@[^@\s]+")
SMALLEST_EPOCH = 1e8
SCALE_TOPS = (5, 10, 20, 100)
SMALL_SCALE = 10
# This many agreeing cells are more than chance, and a glance at this many tells a column's kind.
EVIDENCE = 4
GLANCE = 50
# 1, 2 is no sign of counting. 1, 2, 3 is.
SHORTEST_RUN = 3
# A pattern in fewer rows than this may be chance.
LONG_ROWS = 8
# Ids repeat if no more than this share of them is distinct.
REPEATING = 0.75
# Real data breaks a rule on this share of its rows.
EXCEPTIONS = 0.05


class Column:
    def __init__(self, index: int, header: str, cells: Sequence[str], meanings: Meanings) -> None:
        self.index = index
        self.header = header
        self.cells = cells
        self._meanings = meanings
        self.hint = hint(header)
        self.counts = Counter(filter(None, cells))
        self.numbers = Counter[float]()
        self.texts = Counter[str]()
        for cell, count in self.counts.items():
            if cell in meanings.numbers:
                self.numbers[meanings.numbers[cell]] += count
            elif cell not in meanings.gaps:
                self.texts[cell] = count
        self.is_text = self.texts.total() > self.numbers.total()
        self.is_numeric = bool(self.numbers) and not self.is_text
        self.is_full = self.numbers.total() + self.texts.total() == len(cells)
        self.is_mostly_filled = self.counts.total() > MOST * len(cells)
        self.is_unique = len(self.counts) == len(cells)
        self.distinct_share = len(self.counts) / (self.counts.total() or 1)
        self.repeats = self.distinct_share <= REPEATING
        self.top = max(self.numbers.keys() - CODES, default=0)
        self.is_small = self.is_numeric and self.top <= SMALL_SCALE
        self.is_rising = self.is_numeric and list(self.numbers) == sorted(self.numbers)
        self.has_epochs = self.is_numeric and min(self.numbers) >= SMALLEST_EPOCH
        self.has_dates = self._mostly(DATE)
        self.has_addresses = self._mostly(ADDRESS)

    def __str__(self) -> str:
        return f"column '{shortened(self.header)}'" if self.header else f"column {self.index + 1}"

    @property
    def option(self) -> str:
        """How an option names it."""
        return quote(self.header or str(self.index + 1))

    @property
    def is_row_number(self) -> bool:
        """Whether its numbers count up from 0 or 1."""
        first, count = next(iter(self.numbers), None), self.numbers.total()
        counts_up = list(self.numbers) == list(range(first == 1, count + (first == 1)))
        return counts_up and count >= SHORTEST_RUN and count > MOST * len(self.cells)

    @property
    def kind(self) -> Hint | None:
        """Whether its cells are plainly users or items."""
        return Hint.USER if self.has_addresses else kind_of(list(self.counts)[:GLANCE])

    @property
    def is_grouped(self) -> bool:
        """Whether equal cells stand together, as in a sorted list."""
        runs = sum(1 for _ in groupby(self.cells))
        return (self.repeats or self.is_rising) and runs == len(self.counts) < len(self.cells)

    def number(self, place: int) -> float | None:
        return self._meanings.numbers.get(self.cells[place])

    def pair_share(self, other: "Column") -> float:
        return len(set(zip(self.cells, other.cells, strict=True))) / len(self.cells)

    def is_fixed_by(self, other: "Column") -> bool:
        """Whether the other column tells this one's value, as a title tells the author."""
        repeats = len(self.cells) - len(set(other.cells))
        if repeats < EVIDENCE:
            return False
        return (1 - self.pair_share(other)) * len(self.cells) >= (1 - EXCEPTIONS) * repeats

    def _mostly(self, pattern: re.Pattern[str]) -> bool:
        texts = list(self.texts)[:GLANCE] if self.is_text else []
        return len(list(filter(pattern.fullmatch, texts))) > MOST * len(texts)


def scale_top(highest: float) -> float:
    """Round up to the top of a usual scale."""
    return next((top for top in SCALE_TOPS if highest <= top), float("inf"))
