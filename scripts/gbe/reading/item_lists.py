"""Reads the lists about items: their titles, and which of them are eligible."""

from pathlib import Path

from gbe.errors import GbeError
from gbe.reading.find.source import Entry, Source
from gbe.reading.handover import write_rows
from gbe.reading.hints import hint, words


def read_titles(source: Source, scratch: Path) -> Entry:
    """Ids and titles are the first two columns, unless headed otherwise."""
    rows = [row.cells for row in source.load()[0] if sum(map(bool, row.cells)) > 1]
    if not rows:
        raise GbeError(f"{source.name} has no titles.", "--titles takes an item id and a title.")
    has_header = sum(bool(hint(name)) for name in rows[0]) > 1 or source.has_names
    headed = [words(name) if has_header and hint(name) else [] for name in rows[0]]
    titles = [n for n, parts in enumerate(headed) if {"title", "name"}.intersection(parts)]
    ids = [n for n, parts in enumerate(headed) if {"id", "isbn", "asin"}.intersection(parts)]
    item = next(n for n in ids + _places(rows[0]) if n not in titles[:1])
    title = next(n for n in titles + _places(rows[0]) if n != item)
    pairs = ((row[item], row[title]) for row in rows[has_header:] if len(row) > max(item, title))
    return write_rows(scratch, ["item", "title"], pairs)


def read_eligible(source: Source, scratch: Path) -> Entry:
    """Ids are the first column. A header among them does no harm: it is no item's id."""
    rows = [row.cells for row in source.load()[0] if any(row.cells)]
    if len(rows) <= source.has_names:
        raise GbeError(
            f"{source.name} has no ids.", "--eligible takes item ids in its first column."
        )
    place = _places(rows[0])[0]
    ids = (row[place : place + 1] for row in rows[source.has_names :])
    return write_rows(scratch, ["item"], ids)


def _places(first: list[str]) -> list[int]:
    """The columns in order, with an unnamed index last."""
    return sorted(range(len(first)), key=lambda place: not first[place])
