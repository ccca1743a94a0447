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
    headed = {place: words(name) for place, name in enumerate(rows[0]) if hint(name)}
    has_header = len(headed) > 1 or source.has_names
    headed = headed if has_header else {}
    titles = [n for n, parts in headed.items() if {"title", "name"}.intersection(parts)]
    ids = [n for n, parts in headed.items() if {"id", "isbn", "asin"}.intersection(parts)]
    order = _places(source, rows[0])
    item = next(n for n in ids + order if n not in titles[:1])
    title = next(n for n in titles + order if n != item)
    pairs = ((row[item], row[title]) for row in rows[has_header:] if len(row) > max(item, title))
    return write_rows(scratch, ["item", "title"], pairs)


def read_eligible(source: Source, scratch: Path) -> Entry:
    """Ids are the first column. A header among them does no harm: it is no item's id."""
    rows = [row.cells for row in source.load()[0] if any(row.cells)]
    if len(rows) <= source.has_names:
        raise GbeError(
            f"{source.name} has no ids.", "--eligible takes item ids in its first column."
        )
    place = _places(source, rows[0])[0]
    return write_rows(
        scratch, ["item"], (row[place : place + 1] for row in rows[source.has_names :])
    )


def _places(source: Source, first: list[str]) -> list[int]:
    """The columns in order, with an unnamed index last."""
    return sorted(range(len(first)), key=lambda place: not first[place])
