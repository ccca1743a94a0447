"""Turns a failed dbt run into a few lines about the user's own file."""

import re
from pathlib import Path
from shlex import quote

from gbe.errors import GbeError
from gbe.reading.ratings import Reading
from gbe.store.database import Record, connect, fetch, query
from gbe.words import shortened

NOT_RATED = "If it means not rated, add --missing={found}."
ADVICE = {
    "unreadable": f"Correct it. {NOT_RATED} To leave the column out, use --ignore.",
    "off_scale": f"Correct it, or widen --scale. {NOT_RATED}",
    "code": f"{NOT_RATED} If it is a rating, declare --scale LOW HIGH. Otherwise correct it.",
    "common_zero": f"{NOT_RATED} If it is a rating, declare --scale LOW HIGH.",
    "gap_elsewhere": "Give that number to --missing, or declare --scale LOW HIGH.",
    "blank_id": "Fill it in or remove the row. --user and --item choose other columns.",
    "both_splits": "Remove it from one of the two files.",
    "unclear_time": "Write times as 2026-03-14 09:00, or --ignore the time column to average.",
    "no_ratings": "If it has some, name the columns with --user, --item and --rating.",
}


def explain(message: str, database: Path, train: Reading, test: Reading | None) -> GbeError:
    readings = [reading for reading in (train, test) if reading]
    if "stop_if_problems" in message:
        problem = _first_problem(database)
        return _bad_input(problem, test if test and problem["is_test"] else train)

    if re.search("CSV|Parquet|parquet", message):
        culprit = next((one for one in readings if str(one.entry["file"]) in message), train)
        return _broken_file(message, culprit)
    if "Out of Memory" in message:
        return GbeError("DuckDB ran out of memory.", "Allow it more with --memory.")
    lines = [line.strip() for line in message.splitlines() if line.strip()]
    cause = lines[1] if len(lines) > 1 else lines[0]
    return GbeError(f"The run failed: {cause}", "Nothing was replaced. --verbose shows dbt's log.")


def check_matches(database: Path, test: Path | None, titles: Path | None) -> None:
    """Stop if a second file has no id in common with the ratings: it was misread or misnamed."""
    with connect(database) as connection:
        [matches] = query(connection, "matches")
    for file, has_match in [(test, matches["has_known_id"]), (titles, matches["has_title"])]:
        if file and not has_match:
            raise GbeError(
                f"{file} has no id in common with the training ratings.",
                "Check that it has the same layout, and spells ids the same way: 7 is not 7.0.",
            )


def _first_problem(database: Path) -> Record:
    with connect(database) as connection:
        return fetch(connection, "from stg_problems where priority = 1")[0]


def _bad_input(problem: Record, reading: Reading) -> GbeError:
    where, pair = str(reading.path), ""
    if problem["user_id"] is not None:
        where += reading.locate(problem["user_id"], problem["item_id"], problem["found"])
        pair = f" (user '{shortened(problem['user_id'])}', item '{shortened(problem['item_id'])}')"
    advice = ADVICE[problem["problem"]]
    if problem["problem"] == "unreadable" and re.search(r"\d", problem["found"]):
        advice = "Write it as a plain number. To leave the column out, use --ignore."
    others = problem["problem_count"] - 1
    return GbeError(
        f"{where}: {problem['finding']}{pair}." + (f" {others:,} more like it." if others else ""),
        advice.format(found=quote(shortened(problem["found"] or ""))),
    )


def _broken_file(message: str, reading: Reading) -> GbeError:
    line = re.search(r"CSV Error on Line: (\d+)", message)
    where = f"{reading.path}, line {line[1]}" if line else str(reading.path)
    if widths := re.search(r"Expected Number of Columns: (\d+) Found: (\d+)", message):
        return GbeError(
            f"{where}: the row has {widths[2]} values, but the table has {widths[1]} columns.",
            "Correct the row. A value that holds the separator needs quotes around it.",
        )
    if "Invalid unicode" in message:
        return GbeError(f"{where} is not UTF-8.", "Name its encoding, as in --encoding cp1252.")
    return GbeError(
        f"{where} is damaged: look for an unclosed quote, mixed line ends or an endless line.",
        "Correct it or save it again. --verbose shows the details.",
    )
