"""Tells a table's header, of one row or several, from its data."""

from gbe.reading.cells import Meanings
from gbe.reading.columns import DATE, describe_columns
from gbe.reading.headers import hint
from gbe.reading.source import Row


def is_header(rows: list[Row], meanings: Meanings) -> bool:
    """The first row is a header if it is unlike the rows below it."""
    first = rows[0]
    body = [row for row in rows[1:200] if row.cells != first.cells]
    if not body:
        return any(map(hint, first.cells)) or first.cells[-1] not in meanings.numbers
    columns = describe_columns(first.cells, body, meanings)
    fresh = [column for column in columns if column.header not in column.counts]
    if any(column.hint for column in fresh if not column.is_text or column is columns[0]):
        return True
    if not columns[0].header and (columns[0].is_text or columns[0].is_row_number):
        return True

    words_on_top = [c for c in columns if not c.is_text and meanings.is_text(c.header)]
    recurring = [column for column in columns if column.header and column not in fresh]
    if len(words_on_top) > len(recurring) or not any(column.is_numeric for column in columns):
        return True

    # A row of ids over a grid: they count up, or lie beyond the ratings below them.
    ids = [meanings.numbers.get(column.header) for column in columns[1:]]
    top = max((number for column in columns[1:] for number in column.numbers), default=0)
    counts_up = len(ids) > 3 and ids in (list(range(len(ids))), list(range(1, len(ids) + 1)))
    beyond = [number for number in ids if number is not None and number > 2 * top]
    return counts_up or (len(ids) > 1 and len(beyond) * 2 > len(ids))


def lower_header_rows(rows: list[Row], meanings: Meanings) -> list[Row]:
    """Survey tools write up to two more rows of words under the header.

    Such a row names columns that the first leaves blank, or has words where the data has dates.
    """
    header, lower = rows[0].cells, []
    for row in rows[1 : min(3, len(rows) - 1)]:
        if not all(meanings.is_text(cell) for cell in row.cells if cell):
            break
        cells = list(zip(header, row.cells, rows[-1].cells, strict=True))
        fills_blanks = not row.cells[0] and any(cell and not above for above, cell, _ in cells)
        has_no_date = any(
            cell and DATE.fullmatch(last) and not DATE.fullmatch(cell) for _, cell, last in cells
        )
        if not (fills_blanks or has_no_date):
            break
        lower.append(row)
    return lower


def merge_header(rows: list[Row], width: int) -> list[str]:
    """Name each column by its lowest header cell, passing over a tool's codes and placeholders."""
    header = [""] * width
    for row in rows:
        for index, cell in enumerate(row.cells[:width]):
            is_filler = cell.startswith('{"') or cell in ("Response", "Open-Ended Response")
            if cell and not (is_filler and header[index]):
                header[index] = cell
    return header
