"""Reads a file of item ids and titles, such as movies.csv."""

import csv
from dataclasses import replace
from pathlib import Path

from gbe.errors import GbeError
from gbe.reading.files import open_source
from gbe.reading.headers import hint, words
from gbe.reading.options import Options


def read_titles(path: Path, options: Options, scratch: Path) -> str:
    """Write the ids and titles to `scratch`. They are the first two columns, unless headed so."""
    source = open_source(path, replace(options, sheet=None))
    rows = [row.cells for row in source.all_rows() if sum(map(bool, row.cells)) > 1]
    if not rows:
        raise GbeError(f"{path} has no titles.", "--titles takes two columns: item id and title.")

    id_column, title_column = 0, 1
    headed = {n: words(name) for n, name in enumerate(rows[0]) if hint(name)}
    if len(headed) > 1:
        rows.pop(0)
        titles = [n for n, parts in headed.items() if {"title", "name"}.intersection(parts)]
        ids = [n for n, parts in headed.items() if {"id", "isbn", "asin"}.intersection(parts)]
        id_column = next(n for n in [*ids, 0, 1] if n not in titles[:1])
        title_column = next(n for n in [*titles, 1, 0] if n != id_column)

    with scratch.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_ALL)
        writer.writerow(["item", "title"])
        last = max(id_column, title_column)
        writer.writerows((row[id_column], row[title_column]) for row in rows if len(row) > last)
    return str(scratch)
