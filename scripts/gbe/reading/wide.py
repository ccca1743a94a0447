"""Lays out a grid: which column names the rows, and which rows and columns hold ratings."""

from gbe.errors import GbeError
from gbe.reading.columns import Column
from gbe.reading.headers import LABEL_HINTS, Hint, hint
from gbe.reading.labels import find_labels
from gbe.reading.long import NAME_THEM
from gbe.reading.options import Options
from gbe.reading.plans import WidePlan, kept_apart
from gbe.reading.summaries import find_summaries
from gbe.reading.table import Table, pick_column
from gbe.reading.unrated import find_unrated, grid_question_items, why_not_rated
from gbe.words import some


def plan_wide(table: Table, columns: list[Column], options: Options) -> WidePlan:
    labels = _labels(table, columns, options)
    others = [column for column in columns if column not in labels]
    unrated = find_unrated(table, others, options)
    rated = [column for column in others if column not in unrated]

    if not any(column.numbers for column in rated):
        example = next((f" {c} holds '{next(iter(c.texts))}'." for c in others if c.texts), "")
        raise GbeError(
            f"{table.source.path} has no ratings: no column holds numbers.{example}",
            "A rating is a number, or starts with one, as in '5 - Superb'.",
        )
    if options.layout != "wide" and all(c.hint in (Hint.RATING, *LABEL_HINTS) for c in rated):
        raise GbeError(
            f"{table.source.path} needs a user, an item and a rating column, and one is missing. "
            f"It has: {some([column.header for column in columns], 20)}.",
            NAME_THEM,
        )
    if table.header and (nameless := next((c for c in rated if not c.header), None)):
        raise GbeError(
            f"{table.source.path}: {nameless} has numbers but no name.",
            f"Name it in the header, or leave it out with --ignore {nameless.index + 1}.",
        )

    items_in_rows = options.items_in_rows
    if items_in_rows is None:
        is_item = bool(labels) and labels[0].hint is Hint.ITEM
        items_in_rows = bool(options.item) or (is_item and not options.user)
    asked = grid_question_items(rated)
    names = kept_apart(asked.get(column) or column.header or str(column) for column in rated)
    left_out = [f"{column} ({unrated[column]})" for column in others if column in unrated]
    return WidePlan(labels, dict(zip(names, rated, strict=True)), items_in_rows, left_out)


def drop_unrated_rows(table: Table, columns: list[Column], options: Options) -> None:
    """Leave out the rows that sum up a grid, or that describe its columns as "Year" does."""
    labels = _labels(table, columns, options)
    named = [column for column in columns if column.header or not table.header]
    rated = [c.index for c in named if c not in labels and c.numbers and not why_not_rated(c)]
    worded = [c.index for c in columns if c in labels or c is columns[0]]
    lines = []
    for row in table.rows:
        cells = [row.cells[index] for index in worded]
        label = next(filter(table.meanings.is_text, cells), " ".join(cells).strip())
        lines.append((label, [row.cells[index] for index in rated]))

    def is_no_rating(cell: str) -> bool:
        return table.meanings.is_text(cell) or table.meanings.numbers.get(cell, 0) > 10

    rows = table.rows
    reasons = dict.fromkeys(find_summaries(lines, table.meanings), "a summary")
    for place, (label, cells) in enumerate(lines):
        is_units = place == 0 and bool(labels) and not label and len(cells) > 1
        if (is_units or hint(label) is Hint.BACKGROUND) and all(map(is_no_rating, cells)):
            reasons[place] = "not ratings"
    for reason in sorted(set(reasons.values())):
        places = [p for p in sorted(reasons) if reasons[p] == reason]
        table.leave_out([rows[p] for p in places if lines[p][0] not in options.keep], reason)


def _labels(table: Table, columns: list[Column], options: Options) -> list[Column]:
    if wanted := options.user or options.item:
        return [pick_column(table, columns, wanted, "--user" if options.user else "--item")]
    return find_labels([c for c in columns if c.header not in options.keep], bool(table.header))
