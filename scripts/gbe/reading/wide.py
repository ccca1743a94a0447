"""Gives the columns of a grid their roles: row labels, ratings, or left out."""

import re
from collections import Counter
from statistics import median

from gbe.errors import GbeError
from gbe.reading.cells import NOT_RATED_CODES
from gbe.reading.columns import Column, name_parts
from gbe.reading.headers import Hint, words
from gbe.reading.long import NAME_THEM
from gbe.reading.options import Options
from gbe.reading.plans import WidePlan, kept_apart
from gbe.reading.summaries import find_summaries
from gbe.reading.table import Table, pick_column
from gbe.words import some

GRID_QUESTION = re.compile(r"(.*?)\s*[\[［](.+)[\]］]", re.DOTALL)
SLIP = re.compile(r"\d.{0,2}|.\d")
COMMENT_WORDS = {"comment", "feedback", "remark", "why", "thoughts", "suggestions"}
LABEL_HINTS = (Hint.NAME, Hint.USER, Hint.ITEM, Hint.NUMBER)


def plan_wide(table: Table, columns: list[Column], options: Options) -> WidePlan:
    labels = _find_labels(table, columns, options)
    candidates = [column for column in columns if column not in labels]
    reasons = {column: _why_not_rated(column) for column in candidates}
    rest = [column for column in candidates if not reasons[column]]
    lines = [(column.header, column.cells) for column in rest]
    reasons |= {rest[place]: "a summary" for place in find_summaries(lines, table.meanings)}
    rest = [column for column in rest if not reasons[column] and column.header not in options.keep]
    reasons |= dict.fromkeys(_off_scale(table, rest, options), "far off the others' scale")

    rated = [c for c in candidates if not reasons[c] or c.header in options.keep]
    if not any(column.numbers for column in rated):
        example = next((f" {c} holds '{next(iter(c.texts))}'." for c in candidates if c.texts), "")
        raise GbeError(
            f"{table.source.path} has no ratings: no column holds numbers.{example}",
            "A rating is a number, or starts with one, as in '5 - Superb'.",
        )
    if options.layout != "wide" and all(c.hint in (Hint.RATING, *LABEL_HINTS) for c in rated):
        raise GbeError(
            f"{table.source.path} needs a user, an item and a rating column, and one is missing. "
            f"It has: {some([column.header for column in columns], 20)}.",
            NAME_THEM,
        )
    if table.header and (nameless := next((c for c in rated if not c.header), None)):
        raise GbeError(
            f"{table.source.path}: {nameless} has numbers but no name.",
            f"Name it in the header, or leave it out with --ignore {nameless.index + 1}.",
        )

    items_in_rows = options.items_in_rows
    if items_in_rows is None:
        is_item = bool(labels) and labels[0].hint is Hint.ITEM
        items_in_rows = bool(options.item) or (is_item and not options.user)
    named = dict(zip(kept_apart(_names(rated)), rated, strict=True))
    kept = set(rated)
    left_out = [f"{column} ({reasons[column]})" for column in candidates if column not in kept]
    return WidePlan(labels, named, items_in_rows, left_out)


def drop_summary_rows(table: Table, columns: list[Column], options: Options) -> None:
    """Leave out the rows that sum up a grid, and a row of units under its header."""
    labels = _find_labels(table, columns, options)
    named = [column for column in columns if column.header or not table.header]
    rated = [c.index for c in named if c not in labels and c.numbers and not _why_not_rated(c)]
    worded = [c.index for c in columns if c in labels or c is columns[0]]
    lines = []
    for row in table.rows:
        cells = [row.cells[index] for index in worded]
        label = next(filter(table.meanings.is_text, cells), " ".join(cells).strip())
        lines.append((label, [row.cells[index] for index in rated]))

    places = find_summaries(lines, table.meanings)
    summaries = [table.rows[p] for p in sorted(places) if lines[p][0] not in options.keep]
    label, cells = lines[0]
    is_units = labels and not label and len(cells) > 1 and all(map(table.meanings.is_text, cells))
    table.leave_out(table.rows[:1] if is_units else [], "part of the header")
    table.leave_out(summaries, "a summary")


def _find_labels(table: Table, columns: list[Column], options: Options) -> list[Column]:
    """Find the column that names the rows. A name is better than a number."""
    if wanted := options.user or options.item:
        return [pick_column(table, columns, wanted, "--user" if options.user else "--item")]
    if parts := name_parts(columns):
        return parts

    columns = [column for column in columns if column.header not in options.keep]
    texts = [c for c in columns if c.is_text and not c.has_dates and c.distinct_share > 0.5]
    texts.sort(key=lambda column: -column.distinct_share)
    first = [column for column in columns if not column.has_dates and column.hint is not Hint.TIME][
        :1
    ]
    choices = [
        [c for hint in LABEL_HINTS for c in texts if c.hint is hint and _is_filled(c)],
        [c for c in columns if c.hint in (Hint.NAME, Hint.USER) and c.is_unique and c in first],
        [c for c in texts if not c.hint and _is_filled(c) and c.index <= _first_rated(columns)],
        [
            c
            for c in columns
            if c.hint in LABEL_HINTS and (c.is_unique or c in first) and any(c.cells)
        ],
        [c for c in first if c.is_text or _is_id(c, columns, bool(table.header))],
    ]
    return next((choice[:1] for choice in choices if choice), [])


def _is_filled(column: Column) -> bool:
    return column.counts[""] * 2 < len(column.cells)


def _first_rated(columns: list[Column]) -> int:
    rated = (c.index for c in columns if c.is_numeric and c.header and not c.hint)
    return next(rated, len(columns))


def _is_id(column: Column, columns: list[Column], has_header: bool) -> bool:
    """Whether a first column of numbers tells the rows apart, and is no item's ratings."""
    if column.hint or column.distinct_share < 1 or not _is_filled(column):
        return False
    top = max((n for other in columns if other is not column for n in other.numbers), default=0)
    is_beyond = max(column.numbers, default=0) > max(2 * top, 10)
    return column.is_row_number or is_beyond or (has_header and not column.header)


def _why_not_rated(column: Column) -> str | None:
    if column.hint is Hint.SUMMARY:
        return "a summary"
    if column.has_dates or (
        column.hint is Hint.TIME and not 0 < max(column.numbers, default=0) < 1000
    ):
        return "a time"
    if column.hint is Hint.BACKGROUND:
        return "background or a comment"
    if column.hint is Hint.NUMBER or (
        not column.header and column.index == 0 and column.is_row_number
    ):
        return "an id or row number"
    if column.hint in LABEL_HINTS and not column.is_numeric:
        return "another label"
    is_wordy = column.texts.total() >= max(column.numbers.total(), 1)
    if is_wordy and COMMENT_WORDS.intersection(words(column.header)):
        return "a comment"
    # One number or one slip such as "4o" makes it a rating column, whose text then stops the run.
    if column.texts and not column.numbers and not any(map(SLIP.fullmatch, column.texts)):
        return "text"
    return None


def _off_scale(table: Table, columns: list[Column], options: Options) -> list[Column]:
    """Return the columns whose numbers are plainly something else, such as years at a firm."""
    values = {
        column: numbers
        for column in columns
        if (
            numbers := Counter(
                {n: c for n, c in column.numbers.items() if n not in NOT_RATED_CODES}
            )
        )
    }
    if len(values) < 2:
        return []
    tops = sorted(max(numbers) for numbers in values.values())
    top = options.scale[1] if options.scale else max(tops[(len(tops) - 1) // 2], 5)

    far_off = []
    for column, numbers in values.items():
        if max(numbers) <= 1.5 * top or numbers.total() < 2:
            continue
        middle = median(numbers.elements())
        if middle > 2 * top and sum(count for n, count in numbers.items() if n > top) > 1:
            far_off.append(column)
        elif middle > top and not options.scale and max(numbers) > 1.5 * tops[-2]:
            raise GbeError(
                f"{table.source.path}: {column} runs to {max(numbers):g}, "
                f"the others to {tops[-2]:g}.",
                "Leave it out with --ignore, or declare --scale LOW HIGH if it holds ratings.",
            )
    return far_off


def _names(columns: list[Column]) -> list[str]:
    """A form repeats its question in every header: "Rate these [Alien]" is the item Alien."""
    headers = [column.header or f"column {column.index + 1}" for column in columns]
    parts = [GRID_QUESTION.fullmatch(header) for header in headers]
    questions = Counter(part[1] for part in parts if part)
    names = [
        part[2].strip() if part and questions[part[1]] > 1 else header
        for header, part in zip(headers, parts, strict=True)
    ]
    return names if len(set(names)) == len(set(headers)) else headers
