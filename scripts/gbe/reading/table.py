"""Finds the table in a file: past title rows, without empty rows and columns."""

import re
from dataclasses import dataclass
from itertools import chain, zip_longest

from gbe.errors import GbeError
from gbe.reading.cells import Meanings, read_cells
from gbe.reading.columns import Column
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
        """Describe every column that has a header or a value."""
        cells = zip(*(row.cells for row in self.rows), strict=True)
        named = zip_longest(self.header or [], cells, fillvalue="")
        return [
            Column(index, header, column, self.meanings)
            for index, (header, column) in enumerate(named)
            if header or any(column)
        ]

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
    if first.line == 0 or (_is_header(table) if options.header is None else options.header):
        # In a header of two rows, the upper one names the columns that the lower one leaves blank.
        upper = above[-1].cells if above and _width(above[-1]) and not first.cells[0] else []
        pairs = zip_longest(first.cells, upper[: len(first.cells)], fillvalue="")
        table.header = [name or name_above for name, name_above in pairs]
        table.rows.pop(0)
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


def _is_header(table: Table) -> bool:
    """The first row is a header if it is unlike the rows below it."""
    first = table.rows[0]
    body = [row for row in table.rows[1:200] if row.cells != first.cells]
    if not body:
        return any(map(hint, first.cells)) or first.cells[-1] not in table.meanings.numbers
    columns = Table(table.source, first.cells, body, table.meanings, []).columns()
    fresh = [column for column in columns if column.header not in column.counts]
    if any(column.hint for column in fresh if not column.is_text or column is columns[0]):
        return True
    if not columns[0].header and (columns[0].is_text or columns[0].is_row_number):
        return True

    words_on_top = [c for c in columns if not c.is_text and table.meanings.is_text(c.header)]
    recurring = [column for column in columns if column.header and column not in fresh]
    if len(words_on_top) > len(recurring) or not any(column.is_numeric for column in columns):
        return True

    # A row of ids over a grid: they count up, or lie beyond the ratings below them.
    ids = [table.meanings.numbers.get(column.header) for column in columns[1:]]
    top = max((number for column in columns[1:] for number in column.numbers), default=0)
    counts_up = len(ids) > 3 and ids in (list(range(len(ids))), list(range(1, len(ids) + 1)))
    beyond = [number for number in ids if number is not None and number > 2 * top]
    return counts_up or (len(ids) > 1 and len(beyond) * 2 > len(ids))
