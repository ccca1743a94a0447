"""Finds the table in a file: past title rows, without empty rows and columns."""

import re
from dataclasses import dataclass
from itertools import chain

from gbe.errors import GbeError
from gbe.reading.cells import Meanings, read_cells
from gbe.reading.columns import Column, describe_columns
from gbe.reading.header_rows import is_header, lower_header_rows, merge_header
from gbe.reading.headers import Hint, hint
from gbe.reading.options import Options
from gbe.reading.source import Row, Source
from gbe.words import shortened, some

RULE = re.compile(r":?[-=_]{3,}:?|")
SEARCHED_ROWS = 30


@dataclass
class Table:
    source: Source
    header: list[str] | None
    rows: list[Row]
    meanings: Meanings
    left_out: list[str]

    def columns(self) -> list[Column]:
        return describe_columns(self.header, self.rows, self.meanings)

    def place(self, row: Row) -> str:
        return f"{self.source.line_word} {row.line}"

    def leave_out(self, rows: list[Row], reason: str) -> None:
        self.left_out += [
            f"{self.place(row)}, '{shortened(next(filter(None, row.cells)))}' ({reason})"
            for row in rows
        ]
        lines = {row.line for row in rows}
        self.rows = [row for row in self.rows if row.line not in lines]


def find_table(source: Source, rows: list[Row], options: Options) -> Table:
    filled = [row for row in rows if not all(map(RULE.fullmatch, row.cells))]
    meanings = read_cells(chain.from_iterable(row.cells for row in filled), options.missing)
    table = Table(source, None, filled, meanings, list(source.left_out))
    table.leave_out([row for row in filled if _is_remark(row)], "a remark")

    start = _find_start(table.rows, meanings)
    if start is None:
        raise GbeError(
            f"{source.path} has no ratings: it holds no table of two columns or more.",
            "Columns may be separated by commas, semicolons, tabs, |, :: or spaces.",
        )
    above = table.rows[:start]
    table.leave_out(above, "above the table")
    _square(table)

    first = table.rows[0]
    if first.line == 0 or (
        is_header(table.rows, meanings) if options.header is None else options.header
    ):
        upper = above[-1:] if above and _width(above[-1]) and not first.cells[0] else []
        lower = lower_header_rows(table.rows, meanings)
        table.header = merge_header([*upper, first, *lower], len(first.cells))
        table.left_out += [f"{table.place(row)} (part of the header)" for row in lower]
        table.rows = table.rows[1 + len(lower) :]
        table.leave_out(
            [row for row in table.rows if _repeats(row, first, meanings)], "the header again"
        )
    if not table.rows:
        raise GbeError(f"{source.path} has no ratings: nothing follows the header.")
    return table


def pick_column(table: Table, columns: list[Column], wanted: str, option: str) -> Column:
    """Find the column that an option names: by its header, or else by its number from 1."""
    name = wanted.strip()
    for matches in (
        [column for column in columns if column.header == name],
        [column for column in columns if column.header.casefold() == name.casefold()],
        [column for column in columns if column.header.endswith(f"[{name}]")],
        [column for column in columns if str(column.index + 1) == name],
    ):
        if len(matches) == 1:
            return matches[0]
    names = [column.header or str(column.index + 1) for column in columns]
    raise GbeError(
        f"{table.source.path} has no single column '{wanted}' for {option}.",
        f"Give a name or a number. The columns are: {some(names, 20)}.",
    )


def _is_remark(row: Row) -> bool:
    return row.cells[0].startswith(("# ", "```")) and not _width(row)


def _width(row: Row) -> int:
    """Count the filled cells after the first, which a header often leaves blank."""
    return len(row.cells) - row.cells.count("") - bool(row.cells[0])


def _repeats(row: Row, header: Row, meanings: Meanings) -> bool:
    return row.cells == header.cells and any(map(meanings.is_text, row.cells[1:]))


def _find_start(rows: list[Row], meanings: Meanings) -> int | None:
    """A wider row starts the table if it follows a gap or a lone title, or is all words."""
    start, widest = None, 0
    for index, row in enumerate(rows[:SEARCHED_ROWS]):
        if _width(row) > widest:
            is_words = all(meanings.is_text(cell) for cell in row.cells if cell)
            follows_gap = row.line > rows[index - 1].line + 1
            has_name = any(hint(cell) in (Hint.USER, Hint.NAME, Hint.ITEM) for cell in row.cells)
            if start is None or is_words or has_name or (follows_gap and _width(row) > widest + 1):
                start = index
            widest = _width(row)
    if start is not None and sum(map(bool, rows[start].cells)) == 1 and rows[start + 1 :]:
        # A title may stand in any column. A corner and one item is a header.
        below = _find_start(rows[start + 1 :], meanings)
        if below is not None and sum(map(bool, rows[start + 1 + below].cells)) > 2:
            return start + 1 + below
    return start


def _square(table: Table) -> None:
    """Pad short rows, as a spreadsheet does. A row that is too wide has lost its alignment."""
    width = len(table.rows[0].cells)
    for row in table.rows:
        if any(row.cells[width:]):
            raise GbeError(
                f"{table.source.path}, {table.place(row)}: the row has {len(row.cells)} values, "
                f"but the table has {width} columns. Left over: {some(row.cells[width:])}.",
                "Correct the row or the header. A value that holds the separator needs quotes.",
            )
        if len(row.cells) != width:
            row.cells[:] = (row.cells + [""] * width)[:width]
