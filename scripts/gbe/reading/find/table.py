"""Finds the table among a source's rows: past its titles, without rules and remarks."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from gbe.errors import GbeError
from gbe.reading.cells import WHITE_SPACE, Meanings, cleaned, read_cells
from gbe.reading.columns import EVIDENCE, Column
from gbe.reading.find.header_rows import header_height, is_header, merge_header
from gbe.reading.find.source import Row, Source
from gbe.reading.hints import NAMING, hint
from gbe.reading.options import Options
from gbe.words import shortened, some

RULE = re.compile(r"\s*(:?[-=_]{3,}:?)?\s*")
SEARCHED_ROWS = 30


@dataclass
class Table:
    source: Source
    is_sample: bool
    meanings: Meanings
    left_out: list[str]
    width: int = 0
    header: list[str] | None = None
    header_rows: list[list[str]] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    ignored_rows: set[str] = field(default_factory=set)
    ignored_found: set[str] = field(default_factory=set)

    def columns(self) -> list[Column]:
        """Describe every column that has a header or a value."""
        lines = zip_longest(self.header or [], zip(*(row.cells for row in self.rows), strict=True))
        return [
            Column(index, name or "", cells, self.meanings)
            for index, (name, cells) in enumerate(lines)
            if name or any(cells)
        ]

    def refreshed(self, columns: list[Column]) -> list[Column]:
        """Describe the same columns by the rows that the table has now."""
        places = {column.index for column in columns}
        return [column for column in self.columns() if column.index in places] if self.rows else []

    def place(self, row: Row) -> str:
        return f"{self.source.line_word} {row.line}"

    def note(self, row: Row, reason: str, name: str = "") -> None:
        name = shortened(name or next(filter(None, row.cells), ""))
        self.left_out += [f"{self.place(row)}, '{name}' ({reason})"] if row.line else []

    def ignores(self, row: Row, names: set[str]) -> bool:
        """Whether --ignore leaves out a row that goes by these names."""
        for name in (found := names & self.ignored_rows):
            self.note(row, "--ignore", name)
        self.ignored_found |= found
        return bool(found)

    def body(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Yield the rows of data, at the table's width. Short rows are padded, as in a sheet."""
        marks = {cells[-1].strip(WHITE_SPACE) for cells in self.header_rows}
        for row in rows:
            cells = row.cells
            if not cells[0][:1].isalnum() and _is_rule_or_remark(cells):
                continue
            if len(cells) != self.width:
                if extra := list(filter(cleaned, cells[self.width :])):
                    raise GbeError(
                        f"{self.source.name}, {self.place(row)}: the row has {len(cells)} values, "
                        f"but the table has {self.width} columns. Left over: {some(extra)}.",
                        "Correct the row or the header. A value with the separator needs quotes.",
                    )
                cells[:] = (cells + [""] * self.width)[: self.width]
            if cells[-1].strip() in marks and [*map(cleaned, cells)] in self.header_rows:
                self.note(row, "the header again")
            else:
                yield row

    def all_rows(self, holding: str = "") -> Iterable[Row]:
        if not self.is_sample:
            return self.rows
        first_line = self.rows[0].line
        return self.body(row for row in self.source.rows(holding) if row.line >= first_line)


def find_table(source: Source, options: Options, may_sample: bool) -> Table:
    rows, is_sample = source.load(may_sample)
    excerpts = source.excerpts(len(rows[-1].cells)) if is_sample else []
    meanings = read_cells(clean(rows + excerpts), options)
    table = Table(source, is_sample, meanings, [])
    rows = [row for row in rows if not _is_rule_or_remark(row.cells)]
    start = 0 if source.has_names and rows else _find_start(rows, meanings)
    if start is None:
        raise GbeError(
            f"{source.name} has no ratings: it holds no table of two columns or more.",
            "Columns may be separated by commas, semicolons, tabs, |, :: or spaces.",
        )
    for row in rows[:start]:
        table.note(row, "above the table")
    table.width = len(rows[start].cells)
    above, rows = rows[:start], list(table.body(rows[start:]))

    first = rows[0].cells
    if source.has_names or (
        is_header(rows, meanings) if options.header is None else options.header
    ):
        height = 1 if source.has_names else header_height(rows, meanings)
        upper = above[-1:] if above and _width(above[-1].cells) and not first[0] else []
        table.header = merge_header(upper + rows[:height], table.width)
        if any(map(meanings.is_text, first[1:])):
            table.header_rows = [row.cells for row in rows[:height]]
        table.left_out += [f"{table.place(row)} (part of the header)" for row in rows[1:height]]
        rows = rows[height:]
    end = len(rows) if is_sample else _find_end(rows, meanings)
    for row in rows[end:]:
        table.note(row, "below the table")
    table.rows = list(table.body(rows[:end] + excerpts))
    if not table.rows:
        raise GbeError(f"{source.name} has no ratings: nothing follows the header.")
    return table


def clean(rows: list[Row]) -> set[str]:
    """Even out the spaces and Unicode form of every cell. Return the distinct cells."""
    distinct = set[str]().union(*(row.cells for row in rows))
    loose = (
        cell for cell in distinct if " " in cell or not (cell.isascii() and cell.isprintable())
    )
    if changed := {cell: new for cell in loose if (new := cleaned(cell)) != cell}:
        for row in rows:
            if not changed.keys().isdisjoint(row.cells):
                row.cells[:] = map(changed.get, row.cells, row.cells)
    return distinct.difference(changed).union(changed.values())


def _is_rule_or_remark(cells: list[str]) -> bool:
    is_remark = cells[0].startswith(("# ", "```")) and not _width(cells)
    return is_remark or all(map(RULE.fullmatch, cells))


def _width(cells: list[str]) -> int:
    """Count the filled cells after the first, which a header often leaves blank."""
    return len(cells) - cells.count("") - bool(cells[0])


def _find_end(rows: list[Row], meanings: Meanings) -> int:
    """Lone texts at the end are notes, if an empty line sets them apart from rows without one."""
    end = len(rows)
    for index in range(len(rows) - 1, 1, -1):
        if [meanings.is_text(cell) for cell in rows[index].cells if cell] != [True]:
            break
        if rows[index].line - rows[index - 1].line > rows[1].line - rows[0].line:
            end = index
    return end


def _find_start(rows: list[Row], meanings: Meanings) -> int | None:
    """A wider row starts the table if it follows a gap or a lone title, or is all words."""
    start, widest = None, 0
    for index, (line, cells) in enumerate(rows[:SEARCHED_ROWS]):
        if (width := _width(cells)) > widest:
            texts = list(filter(meanings.is_text, cells))
            is_words = len(texts) == sum(map(bool, cells))
            follows_gap = line > rows[index - 1].line + 1 and width > widest + 1
            # A title may stand in any column. A corner and one item is a header.
            follows_title = start is not None and sum(map(bool, rows[start].cells)) == 1 < width
            is_named = any(hint(text) in NAMING for text in texts[:EVIDENCE])
            if start is None or is_words or follows_gap or follows_title or is_named:
                start = index
            widest = width
    return start
