"""What the reader hands to dbt, as (user, item, rating), without running dbt."""

import csv
import re
from pathlib import Path

import pytest

from gbe.errors import GbeError
from gbe.reading import describe
from gbe.reading.cells import read_cells
from gbe.reading.options import Options

# In a table's text, "/" separates rows. Ratings are written user:item:rating.
GRID = "Ana:Up:5 Ana:Jaws:3 Ben:Up:4 Cy:Up:2 Cy:Jaws:1"
NUMBERED = GRID.replace("Ana", "1").replace("Ben", "2").replace("Cy", "3")
LIST = "7:10:5 7:20:3 8:10:4 9:10:2 9:20:1"


def saved(folder, text, name="ratings.csv"):
    path = folder / name
    path.write_text(text.replace("/", "\n"), encoding="utf-8")
    return path


def expected(text):
    return sorted((u, i, float(r)) for u, i, r in re.findall(r"(\S.*?):(.+?):(\d)", text))


def entry_of(folder, data, test=None, titles=None, eligible=None, **options):
    (folder / "work").mkdir(exist_ok=True)
    return describe(data, test, titles, eligible, Options(**options), folder / "work").entry


def ratings_in(folder, data, **options):
    return handed(entry_of(folder, data, **options), **options)


def handed(entry, **options):
    with Path(entry["file"]).open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    if entry["layout"] == "long":
        cells = [(row[0], row[1], row[2] if entry["rating"] else "1") for row in rows]
    else:
        places = range(1, len(header) - bool(entry["time"]))
        cells = [(row[0], header[place], row[place]) for row in rows for place in places]
        cells = [(b, a, cell) if entry["items_in_rows"] else (a, b, cell) for a, b, cell in cells]
    meanings = read_cells({cell for *_, cell in cells}, Options(**options))
    numbers = meanings.numbers
    return sorted((u, i, numbers.get(c, c)) for u, i, c in cells if c not in meanings.gaps)


def question(folder, data, **options):
    with pytest.raises(GbeError) as caught:
        entry_of(folder, data, **options)
    assert len(caught.value.args) <= 3
    return " ".join(caught.value.args)
