"""Finds the columns that name the rows of a grid, and the column of times."""

from statistics import median

from gbe.reading.columns import SCALE_TOPS, Column, scale_top
from gbe.reading.find.table import Table
from gbe.reading.hints import MOST, NAMING, PEOPLE, Hint, words


def find_labels(table: Table, columns: list[Column]) -> list[Column]:
    """A name is better than a number or an address, and a known header than an unknown one."""
    if parts := name_parts(columns):
        return parts
    columns = [c for c in columns if c.hint is not Hint.TIME and not c.has_dates]
    varied = [c for c in columns if c.is_text and c.is_mostly_filled and c.distinct_share > MOST]
    varied.sort(key=lambda column: -column.distinct_share)
    names = [column for column in varied if not column.has_addresses]
    headed = [c for c in columns if c.hint in NAMING and c.is_mostly_filled and not _rates(c)]
    rated = (c.index for c in columns if c.is_numeric and not c.hint and not c.is_row_number)
    first_rated = next(rated, table.width)
    # An index that a tool wrote in front gives way to the table's own first column.
    first = columns[:2][::-1] if table.header and not table.header[0] else columns[:1]
    has_index = any(0 in column.numbers for column in columns[:1])
    choices = (
        [column for hint in NAMING for column in names if column.hint is hint],
        [c for c in first if c.hint in PEOPLE and c.is_unique and not c.is_text],
        [column for column in names if not column.hint and column.index < first_rated],
        [column for column in headed if column.hint is Hint.NAME],
        [column for column in varied if column.has_addresses],
        [column for column in headed if column.is_unique or column in first],
        [c for c in first[-1 - has_index :] if _is_id(table, c, columns)],
    )
    return next(filter(None, choices), [])[:1]


def name_parts(columns: list[Column]) -> list[Column]:
    """Return the first-name and last-name columns, if the table has both."""
    parts = []
    for marks in (("first", "given", "vorname"), ("last", "family", "surname", "nachname")):
        names = (column for column in columns if column.hint in PEOPLE)
        parts += [c for c in names if any(word.startswith(marks) for word in words(c.header))][:1]
    return parts if len(parts) == 2 and parts[0].is_mostly_filled else []


def find_time(columns: list[Column]) -> Column | None:
    """A column headed as a time counts even where the rows at hand leave it blank."""
    headed = [c for c in columns if c.hint is Hint.TIME]
    headed.sort(key=lambda column: not (column.has_dates or column.has_epochs))
    dated = [c for c in columns if not c.hint and (c.has_dates or c.has_epochs)]
    return next(iter(headed + dated), None)


def _rates(column: Column) -> bool:
    """A film may be called "No" or "Show"."""
    is_small = column.is_numeric and column.top <= SCALE_TOPS[0] and not column.is_row_number
    return is_small and column.hint is not Hint.USER and "id" not in words(column.header)


def _is_id(table: Table, column: Column, columns: list[Column]) -> bool:
    """Whether a first column with no telling header names the rows, and is no item's ratings."""
    if column.hint or not column.is_mostly_filled or column.distinct_share < 1:
        return False
    if column.is_row_number or (table.header and not column.header):
        return True
    others = [other for other in columns if other is not column and other.numbers]
    ids = list(column.numbers)
    is_sum = all(n == sum(c.number(row) or 0 for c in others) for row, n in enumerate(ids))
    if not others or is_sum or any(number % 1 for number in ids):
        return False
    top = scale_top(median(other.top for other in others))
    return (max(ids) if column.is_rising else median(ids)) > top
