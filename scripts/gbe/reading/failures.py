"""Turns a failed dbt run into a few lines about the user's own file."""

import re
from pathlib import Path
from shlex import quote

from gbe.errors import GbeError
from gbe.reading.cells import cleaned
from gbe.reading.find.workbook import UNCOMPUTED
from gbe.reading.handover import Reading
from gbe.reading.hints import SUMMARY_LABEL
from gbe.reading.propose.plans import LongPlan
from gbe.store.database import Record, connect, fetch, query, quoted
from gbe.words import shortened

OPTIONS = {
    "scale": "--scale LOW HIGH",
    "words": "--word WORD=NUMBER",
    "implicit: true": "--implicit",
    "ignore_case: true": "--ignore-case",
    "ignore_case: false": "--no-ignore-case",
    "time: false": "--ignore for the time column",
}


def met_irregular_row(message: str | None, database: Path, readings: list[Reading]) -> bool:
    """Whether DuckDB's own read of a large file met a row that the reader treats otherwise."""
    if message and "stop_if_problems" not in message:
        return "CSV" in message
    headers = {cell for one in readings for row in one.table.header_rows for cell in row if cell}
    labels = "|".join([SUMMARY_LABEL.pattern, *map(re.escape, headers)])
    with connect(database) as connection:
        return bool(
            query(
                connection,
                "reading/staged_odd_ids" if message else "reading/odd_ids",
                labels=labels,
            )
        )


def explain(message: str, database: Path, name: str, readings: list[Reading]) -> GbeError:
    if "stop_if_problems" in message:
        with connect(database) as connection:
            first = f"from stg_problems where dataset = {quoted(name)} order by priority limit 1"
            [problem] = fetch(connection, first)
        return _bad_input(problem, readings[-1 if problem["is_test"] else 0])
    if "Out of Memory" in message:
        return GbeError("DuckDB ran out of memory.", "Allow it more with --memory.")
    if ours := re.search(r"gbe: (.+)", message):
        return GbeError(_with_options(ours[1]))
    lines = [line.strip() for line in message.splitlines() if line.strip()]
    cause = lines[1] if len(lines) > 1 else lines[0]
    return GbeError(f"The run failed: {cause}", "Nothing was replaced. --verbose shows dbt's log.")


def _bad_input(problem: Record, reading: Reading) -> GbeError:
    user, item, found = problem["user_id"], problem["item_id"], problem["found"]
    where, pair = reading.table.source.name, ""
    if user is not None:
        where += _locate(reading, user, item, found)
        pair = f" (user '{shortened(user)}', item '{shortened(item)}')"
    others = problem["problem_count"] - 1
    advice = _with_options(problem["advice"])
    if found == UNCOMPUTED:
        advice = "The formula has no stored value. Open the workbook in a spreadsheet, and save it."
    elif problem["problem"].startswith("unreadable") and not isinstance(reading.plan, LongPlan):
        advice += " --ignore leaves out a column or a row."
    elif problem["problem"] == "blank_id" and isinstance(reading.plan, LongPlan):
        advice += " --ignore '' leaves out all such rows."
    return GbeError(
        f"{where}: {problem['finding']}{pair}." + (f" {others:,} more like it." if others else ""),
        advice,
    )


def _with_options(text: str) -> str:
    """Show each `setting` as the option that stands for it."""

    def option(match: re.Match[str]) -> str:
        name, _, value = match[2].partition(": ")
        spelt = "--" + name.replace("_", "-") + (f"={quote(value)}" if value else "")
        return ("add " if match[1] == "set " else "") + OPTIONS.get(match[2], spelt)

    return re.sub(r"(set |the )?`([^`]+)`", option, text)


def _locate(reading: Reading, user: str, item: str, found: str | None) -> str:
    """Say where a cell stands, as in ", line 4, column 'Alien'"."""
    table, plan = reading.table, reading.plan
    if not isinstance(plan, LongPlan):
        down, across = (item, user) if plan.items_in_rows else (user, item)
        rows = [row for row, name in zip(table.rows, reading.names[0], strict=True) if name == down]
        columns = [
            c for c, name in zip(plan.rated, reading.names[1], strict=True) if name == across
        ]
        places = [(row.cells[c.index] != found, row, c) for row in rows for c in columns]
        return "".join(f", {table.place(row)}, {c}" for _, row, c in sorted(places)[:1])

    # Splitting only the lines that hold a piece of an id is many times quicker than splitting all.
    piece = max(re.findall("[A-Za-z0-9]*", f"{user} {item}"), key=len)
    for row in table.all_rows(piece):
        cells = list(map(cleaned, row.cells))
        if (plan.user.id(cells), cells[plan.item.index]) == (user, item):
            if plan.time and found == cells[plan.time.index]:
                return f", {table.place(row)}, {plan.time}"
            rating = cells[plan.rating.index] if plan.rating else ""
            if found in (None, rating, rating.rstrip("0").rstrip(".")):
                return f", {table.place(row)}" + (f", {plan.rating}" if found else "")
    return ""
