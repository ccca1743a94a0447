"""Turns a file of ratings into the settings with which dbt reads it."""

import csv
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from gbe.errors import GbeError
from gbe.reading.files import open_source
from gbe.reading.long import plan_long
from gbe.reading.options import Options
from gbe.reading.plans import LongPlan, Plan
from gbe.reading.source import SAMPLE_ROWS, Row, Source
from gbe.reading.summaries import closing_totals
from gbe.reading.table import Table, find_table, pick_column
from gbe.reading.wide import drop_unrated_rows, plan_wide
from gbe.words import printable

SAMPLE_CELLS = 200_000


@dataclass(frozen=True)
class Reading:
    """How a file was read."""

    table: Table
    plan: Plan
    entry: dict[str, object]
    is_direct: bool

    @property
    def path(self) -> Path:
        return self.table.source.path

    @property
    def layout(self) -> str:
        return str(self.plan) + ("" if self.table.header else "; no header")

    @property
    def left_out(self) -> list[str]:
        return self.table.left_out + self.plan.left_out

    def locate(self, user: str, item: str, found: str | None) -> str:
        """Say where a cell stands, as in ", line 4, column 'Alien'"."""
        source, rows = self.table.source, self.table.rows
        if self.is_direct:
            candidates = source.rows_holding([user, item, found or ""])
            width = len(rows[0].cells)
            rows = [Row(line, cells + [""] * width) for line, cells in islice(candidates, 100_000)]
        for cell in self.plan.cells(rows):
            if (cell.user, cell.item) == (user, item) and found in (None, cell.rating, cell.time):
                column = "" if found == cell.time else f", {cell.column}"
                return f", {source.line_word} {cell.line}{column}"
        return ""


def read_ratings(
    path: Path, options: Options, scratch: Path, like: Reading | None = None
) -> Reading:
    """Hand a large long file to dbt as it is. Write any other out tidily, to `scratch`."""
    source = open_source(path, options)
    entry: dict[str, object] = {"label": printable(path.name)}
    if source.is_large:
        table, plan = _lay_out(source, _sample(source), options, like)
        if isinstance(plan, LongPlan) and len(plan.user) == 1:
            entry |= source.direct_entry(table.rows[0].line, scratch) | {
                "user": plan.user[0].index + 1,
                "item": plan.item.index + 1,
                "rating": plan.rating.index + 1,
                "time": plan.time.index + 1 if plan.time else False,
            }
            return Reading(table, plan, entry, is_direct=True)

    try:
        table, plan = _lay_out(source, source.all_rows(), options, like)
    except GbeError as error:
        raise GbeError(*error.args, *(f"Not read: {note}" for note in source.left_out)) from error
    with scratch.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_ALL)
        writer.writerow(["user", "item", "rating", "time"])
        writer.writerows(cell[:4] for cell in plan.cells(table.rows))
    entry |= {"file": str(scratch), "format": "csv", "delimiter": ",", "header": True, "skip": 0}
    entry |= {"user": 1, "item": 2, "rating": 3, "time": 4}
    return Reading(table, plan, entry, is_direct=False)


def _sample(source: Source) -> list[Row]:
    rows, cell_count = [], 0
    for row in islice(source.rows(), SAMPLE_ROWS):
        rows.append(row)
        cell_count += len(row.cells)
        if cell_count > SAMPLE_CELLS:
            break
    return rows


def _lay_out(
    source: Source, rows: list[Row], options: Options, like: Reading | None
) -> tuple[Table, Plan]:
    table = find_table(source, rows, options)
    # --ignore names a column, or else the rows of a grid that start with that text.
    row_names = set(options.ignore) - set(table.header or [])
    named_rows = [
        row for row in table.rows if row_names and row_names.intersection(_first_text(row, table))
    ]
    every_column = table.columns()
    ignored = [
        pick_column(table, every_column, name, "--ignore")
        for name in options.ignore
        if not any(name in row.cells for row in named_rows)
        and not (like and name not in (table.header or [name]) and not name.isdecimal())
    ]
    table.left_out += [f"{column} (--ignore)" for column in ignored]
    skipped = {column.index for column in ignored}
    columns = [column for column in every_column if column.index not in skipped]
    if not columns:
        raise GbeError(f"{source.path} has no ratings: --ignore leaves no column.")

    # A test file with the training file's columns has its layout, however few rows it holds.
    plan: Plan | None = None
    if like and _width(table) == _width(like.table) and table.header in (None, like.table.header):
        plan = like.plan
    elif options.layout != "wide" and not options.items_in_rows:
        plan = plan_long(table, columns, options)

    if isinstance(plan, LongPlan):
        if named_rows:
            raise GbeError(f"{source.path} is a long table, where --ignore takes only columns.")
        table.leave_out(closing_totals(table.rows, plan), "a summary")
        return table, plan
    row_count = len(table.rows)
    table.leave_out(named_rows, "--ignore")
    drop_unrated_rows(table, columns, options)
    if not table.rows:
        raise GbeError(f"{source.path} has no ratings, only summaries.")
    if len(table.rows) < row_count:
        columns = [column for column in table.columns() if column.index not in skipped]
    return table, plan or plan_wide(table, columns, options)


def _first_text(row: Row, table: Table) -> list[str]:
    return list(islice(filter(table.meanings.is_text, row.cells), 1))


def _width(table: Table) -> int:
    return len(table.rows[0].cells)
