"""Finds the column that names the rows of a grid."""

from gbe.reading.columns import Column, name_parts
from gbe.reading.headers import LABEL_HINTS, Hint


def find_labels(columns: list[Column], has_header: bool) -> list[Column]:
    """A name is better than a number, and a known header better than an unknown one."""
    if parts := name_parts(columns):
        return parts

    columns = [column for column in columns if not column.has_dates]
    texts = [c for c in columns if c.is_text and c.is_mostly_filled and c.distinct_share > 0.5]
    texts.sort(key=lambda column: -column.distinct_share)
    first = [column for column in columns if column.hint is not Hint.TIME][:1]
    named = [column for column in columns if column.hint in LABEL_HINTS and any(column.cells)]
    first_rated = min(
        (column.index for column in columns if column.is_numeric and not column.hint),
        default=float("inf"),
    )
    choices = [
        [column for hint in LABEL_HINTS for column in texts if column.hint is hint],
        [c for c in first if c.hint in (Hint.NAME, Hint.USER) and c.is_unique],
        [c for c in texts if not c.hint and (c.index < first_rated or _follows_id(c, columns))],
        [column for column in named if column.is_unique or column in first],
        [column for column in first if _is_id(column, columns, has_header)],
    ]
    return next((choice[:1] for choice in choices if choice), [])


def _follows_id(column: Column, columns: list[Column]) -> bool:
    return column in columns[1:2] and columns[0].is_row_number


def _is_id(column: Column, columns: list[Column], has_header: bool) -> bool:
    """Whether a first column with no telling header names the rows, and is no item's ratings."""
    if column.hint or not column.is_mostly_filled or column.distinct_share < 1:
        return False
    top = max((n for other in columns if other is not column for n in other.numbers), default=0)
    is_beyond = max(column.numbers, default=0) > max(2 * top, 10)
    return column.is_row_number or is_beyond or (has_header and not column.header)
