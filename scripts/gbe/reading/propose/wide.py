"""Lays out a grid: what names its rows, which columns may hold ratings, and which way it runs."""

import re

from gbe.reading.columns import GLANCE, SMALL_SCALE, Column
from gbe.reading.find.table import Table
from gbe.reading.hints import NAMING, Hint, hint, kind_of
from gbe.reading.options import Options
from gbe.reading.propose.labels import find_labels, find_time
from gbe.reading.propose.plans import Labels, WidePlan, named, pick_column

# A mistyped rating, such as "4o". Then 4/5, the date that it became, or a formula's error.
SLIP = re.compile(r"\d.{0,2}|.\d")
BROKEN = re.compile(r"\d\d?(/\d\d?|[-.] ?[^\W\d]{3})|#[A-Z][A-Z/0!?]+")
# A column of words is a column of ratings with faults, if this share of it is numbers.
NUMBER_SHARE = 1 / 3


def propose_wide(table: Table, columns: list[Column], options: Options) -> WidePlan:
    kept = [column for name in options.keep for column in named(columns, name)]
    if wanted := options.user or options.item:
        names = [pick_column(table, columns, wanted, "--user" if options.user else "--item")]
    else:
        names = find_labels(table, [column for column in columns if column not in kept])
    others = [column for column in columns if column not in names]
    address = next((c for c in names + others if c.has_addresses), None)
    times = [c for c in others if c not in kept and (c.has_dates or c.has_epochs)]
    time = pick_column(table, others, options.time, "--time") if options.time else find_time(times)

    others = [column for column in others if column is not time]
    beside_ratings = {text for column in others if column.is_numeric for text in column.texts}
    has_names = bool(table.header and names)
    unrated = {
        column: reason
        for column in others
        if column not in kept and (reason := _why_not_rated(column, beside_ratings, has_names))
    }
    rated = [column for column in others if column not in unrated]
    items_in_rows = options.items_in_rows
    if items_in_rows is None:
        items_in_rows = not options.user and bool(options.item or _rows_are_items(names, rated))
    labels = Labels(names, None if items_in_rows else address)
    return WidePlan(labels, rated, time, items_in_rows, unrated)


def _why_not_rated(column: Column, beside_ratings: set[str], has_names: bool) -> str | None:
    """Judge a column by its own cells."""
    is_corner = not (column.header or column.index)
    is_index = is_corner and has_names and column.is_unique
    if is_index or (column.is_row_number and (is_corner or column.hint is Hint.ID)):
        return "a row number"
    if not column.counts:  # A quiz form adds "Points - Alien" to each question.
        return "empty" if hint(column.header.partition(" - ")[0]) else None
    if column.is_numeric or not column.texts:
        return None if column.numbers or column.hint not in NAMING else "empty"
    ratings = sum(count for number, count in column.numbers.items() if number <= SMALL_SCALE)
    is_rated = (
        ratings >= NUMBER_SHARE * column.counts.total()
        or any(BROKEN.fullmatch(text) or text in beside_ratings for text in column.texts)
        or (column.texts.total() == 1 and any(map(SLIP.fullmatch, column.texts)))
    )
    return None if is_rated and not column.hint else "text"


def _rows_are_items(names: list[Column], rated: list[Column]) -> bool:
    if not names or names[0].hint is Hint.USER:
        return False
    across = kind_of([column.header for column in rated[:GLANCE]])
    if across and across is not names[0].kind:
        return across is Hint.USER
    return Hint.ITEM in (names[0].hint, names[0].kind)
