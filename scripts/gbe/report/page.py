"""Gathers what the page shows of each data set, and fills the template."""

import base64
import hashlib
from functools import cache
from pathlib import Path

from jinja2 import Environment
from markupsafe import Markup

from gbe import words
from gbe.registry import methods
from gbe.report.entries import MOST_ENTRIES, Entry, read_items, read_users
from gbe.report.grid import read_grid
from gbe.report.room import fit
from gbe.report.worked import figure, worked_example
from gbe.store.database import Connection, Record, query
from gbe.summary import sentences
from gbe.summary.markup import templates
from gbe.summary.scores import read_scores

REPORT_NAME = "report.html"
ASSETS = Path(__file__).parent / "assets"
PAGE_BYTES = 2_000_000
# What the prose and the small tables of one data set take.
PROSE_BYTES = 30_000
# A longer table is shown in a box that scrolls, with a histogram beside it.
LONG_TABLE = 60


@cache
def load_templates() -> Environment:
    """Compile the templates, once. A run has time for that while it waits for dbt."""
    environment = templates("gbe.report")
    environment.filters |= {
        "counted": words.counted,
        "signed": words.signed,
        "figure": figure,
    }
    for name in environment.list_templates():
        environment.get_template(name)
    return environment


def write_report(connection: Connection, datasets: list[Record], path: Path) -> None:
    environment = load_templates()
    room = PAGE_BYTES // max(len(datasets), 1) - PROSE_BYTES
    script = (ASSETS / "report.js").read_text(encoding="utf-8")
    page = environment.get_template(REPORT_NAME).render(
        articles=[_article(connection, dataset, room) for dataset in datasets],
        style=Markup((ASSETS / "report.css").read_text(encoding="utf-8")),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        methods=methods(),
        sentences=sentences,
        most_entries=MOST_ENTRIES,
        long_table=LONG_TABLE,
    )
    path.write_text(page, encoding="utf-8", newline="\n")


def _article(connection: Connection, dataset: Record, room: int) -> Record:
    name = dataset["dataset"]
    [overall] = query(connection, "report/overall", dataset=name)
    data = dataset | overall
    users, items = fit(read_users(connection, data), read_items(connection, data), room)
    article: Record = {
        "data": data,
        "scores": read_scores(connection, data),
        "users": sorted(users, key=_standing),
        "items": sorted(items, key=_standing),
    }
    if data["is_implicit"]:
        return article
    grid = read_grid(connection, data, users, items)
    is_long = max(data["user_count"], data["item_count"]) > LONG_TABLE
    return article | {
        "grid": grid,
        "worked": worked_example(data, grid, article["users"], article["items"]),
        "spread": query(connection, "report/bias_spread", dataset=name) if is_long else [],
    }


def _standing(entry: Entry) -> tuple[bool, float, str]:
    """Put the highest bias first, or for clicks the highest count, and few ratings last."""
    height = entry.count if entry.bias is None else round(entry.bias, 9)
    return not entry.is_solid, -height, entry.name_order
