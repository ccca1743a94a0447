"""Hands a reading to dbt: a large long table as it is, and any other as a tidy copy."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from operator import itemgetter
from pathlib import Path

from gbe.reading.columns import Column
from gbe.reading.find.source import Entry
from gbe.reading.find.table import Table
from gbe.reading.hints import SUMMARY_LABEL
from gbe.reading.options import Options
from gbe.reading.propose.plans import Bearers, LongPlan, WidePlan
from gbe.reading.propose.questions import asked_items

NAMED_ROWS = 500
TIDY = {"format": "csv", "encoding": "utf-8", "delimiter": ",", "header": True, "skip": 0}


@dataclass(frozen=True)
class Reading:
    """`names` holds a grid's rows and columns, or a long table's first users and items."""

    table: Table
    plan: LongPlan | WidePlan
    entry: Entry
    names: tuple[list[str], list[str]]


def write_rows(path: Path, header: list[str], rows: Iterable[Sequence[str]]) -> Entry:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        writer.writerows(rows)
    return {"file": str(path), **TIDY}


def hand_over_long(
    table: Table, plan: LongPlan, columns: list[Column], options: Options, copy: Path
) -> Reading:
    places = {role: column.index for role, column in plan.roles.items() if column}
    used = [*places.values(), *(column.index for column in plan.user.columns)]
    table.left_out += [f"{column} (not needed)" for column in columns if column.index not in used]
    source = table.source
    source.is_direct &= table.is_sample and plan.user.is_plain and not table.ignored_rows
    if source.is_direct:
        entry = source.direct_entry(table.rows[0].line)
        first: list[Sequence[str]] = [
            (row.cells[places["user"]], row.cells[places["item"]])
            for row in table.rows[:NAMED_ROWS]
        ]
    else:
        ratings = _ratings(table, plan, places, options)
        first = list(islice(ratings, NAMED_ROWS))
        entry = write_rows(copy, list(places), chain(first, ratings))
        places = {role: place for place, role in enumerate(places)}
    names = [cells[0] for cells in first], [cells[1] for cells in first]
    numbers = {role: role in places and places[role] + 1 for role in plan.roles}
    return Reading(table, plan, entry | numbers | {"layout": "long"}, names)


def _ratings(
    table: Table, plan: LongPlan, places: dict[str, int], options: Options
) -> Iterator[Sequence[str]]:
    """Go row by row, so that a table of any size follows the same rules."""
    pick, is_plain = itemgetter(*places.values()), plan.user.is_plain
    users, items, labelled = set[str](), set[str](), []
    for row in table.all_rows():
        cells = pick(row.cells) if is_plain else (plan.user.id(row.cells), *pick(row.cells)[1:])
        if cells[0] not in users or cells[1] not in items:
            ids = {cells[0].strip(), cells[1].strip()}
            if table.ignores(row, ids):
                continue
            if any(map(SUMMARY_LABEL.fullmatch, ids.difference(options.keep))):
                labelled.append((row, cells))
                continue
            users.add(cells[0])
            items.add(cells[1])
        yield cells
    # "Average, All films" has no user and no item of its own. "Total, Alien" may be a rating.
    for row, cells in labelled:
        if (cells[0] in users or cells[1] in items) and all(cells[:2]):
            yield cells
        else:
            table.note(row, "a summary")


def hand_over_grid(table: Table, plan: WidePlan, copy: Path) -> Reading:
    """Two rows of one name are two people, unless they share an address."""
    table.source.is_direct = False
    asked, columns, people, down = asked_items(plan.rated), Bearers(), Bearers(), []
    across = [columns.id(c, asked.get(c) or c.header or str(c)) for c in plan.rated]
    address, blank = plan.labels.address, "row {}" if plan.labels.columns else "{}"
    for number, (_, cells) in enumerate(table.rows, 1):
        name = plan.labels.id(cells) or blank.format(number)
        down.append(people.id(name if address and cells[address.index] else number, name))

    times = [plan.time] if plan.time else []
    pick = itemgetter(0, *(column.index for column in plan.rated + times))
    last, rows = dict(zip(down, table.rows, strict=True)), []
    for name, row in zip(down, table.rows, strict=True):
        if times or last[name] is row:
            rows.append((name, *pick(row.cells)[1:]))
        else:
            table.left_out.append(f"{table.place(row)}, '{name}' (sent again below)")
    table.left_out += [f"{c} ({why})" for c, why in plan.unrated.items()]
    header = ["name", *across, *map(str, times)]
    entry = write_rows(copy, header, rows) | {"layout": "wide", "user": 1, "item": 1}
    entry |= {"items_in_rows": plan.items_in_rows, "time": bool(times) and len(header)}
    return Reading(table, plan, entry, (down, across))
