"""Tells a table's header, of one row or several, from its data."""

from gbe.reading.cells import Meanings
from gbe.reading.columns import DATE, EVIDENCE, Column, scale_top
from gbe.reading.find.source import Row
from gbe.reading.hints import MOST, NAMING, hint

COMPARED_ROWS = 200
MAX_HEADER_ROWS = 3


def is_header(rows: list[Row], meanings: Meanings) -> bool:
    """The first row is a header if it is unlike the rows below it."""
    first = rows[0].cells
    body = [row.cells for row in rows[1:COMPARED_ROWS] if row.cells != first]
    if not body:
        return any(map(hint, first)) or first[-1] not in meanings.numbers
    lines = enumerate(zip(first, *body, strict=True))
    columns = [Column(n, cells[0], cells[1:], meanings) for n, cells in lines if any(cells)]
    corner, *others = columns
    fresh = [column for column in columns if column.header not in column.counts]
    if any(column.hint for column in fresh if not column.is_text or column is corner):
        return True
    if not corner.header and corner.is_mostly_filled and (corner.is_text or corner.is_unique):
        return True
    unlike = [
        column
        for column in columns
        if meanings.is_text(column.header)
        and (not column.is_text or (column.has_dates and not DATE.fullmatch(column.header)))
    ]
    recurring = [column for column in columns if column.header and column.header in column.counts]
    if len(unlike) > len(recurring) or not (recurring or any(c.is_numeric for c in columns)):
        return True

    # A row of ids over a grid: they count up, or lie beyond the ratings below them.
    ids = [meanings.numbers.get(column.header, -1) for column in others]
    top = scale_top(max((column.top for column in others), default=0))
    counts_up = len(ids) >= EVIDENCE and ids in ([*range(len(ids))], [*range(1, len(ids) + 1)])
    return counts_up or (len(ids) > 1 and len({n for n in ids if n > top}) > MOST * len(ids))


def header_height(rows: list[Row], meanings: Meanings) -> int:
    """Survey tools write more rows of words under the header, and pandas the index's name."""
    header, last = rows[0].cells, rows[-1].cells
    lower = [row.cells for row in rows[1 : min(MAX_HEADER_ROWS, len(rows) - 1)]]
    for height, (corner, *rest) in enumerate(lower, 2):
        is_pivot = height == 2 or len(set(header[1:])) == 1
        if is_pivot and corner and not any(rest) and hint(corner) in NAMING:
            return height
    for height, row in enumerate(lower, 1):
        cells = list(zip(header, row, last, strict=True))
        fills_blanks = not row[0] and any(cell and not above for above, cell, _ in cells)
        lacks_date = any(c and DATE.fullmatch(end) and not DATE.fullmatch(c) for _, c, end in cells)
        is_words = all(meanings.is_text(cell) for cell in row if cell)
        is_one_name = height == 1 and len(set(header[1:])) == 1 < len(header[1:]) and not header[0]
        if not (is_one_name or (is_words and (fills_blanks or lacks_date))):
            return height
    return 1 + len(lower)


def merge_header(rows: list[Row], width: int) -> list[str]:
    """Name each column by its lowest header cell, passing over a tool's codes and placeholders."""
    header = [""] * width
    for row in rows:
        for index, cell in enumerate(row.cells[:width]):
            is_filler = cell.startswith('{"') or cell in ("Response", "Open-Ended Response")
            if cell and not (is_filler and header[index]):
                header[index] = cell
    return header
