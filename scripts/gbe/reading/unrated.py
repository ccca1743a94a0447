"""Says which columns of a grid hold no ratings, and why."""

import re
from collections import Counter
from statistics import median

from gbe.errors import GbeError
from gbe.reading.cells import NOT_RATED_CODES
from gbe.reading.columns import Column
from gbe.reading.headers import LABEL_HINTS, Hint, hint, may_be_title, words
from gbe.reading.options import Options
from gbe.reading.summaries import find_summaries
from gbe.reading.table import Table

QUESTION = re.compile(
    r"(.*?)\s*[\[［](.+)[\]］]|(.*?(?:\b[Rr]at(?:e|ing)\b.*?|\?)) - (.+)", re.DOTALL
)
SLIP = re.compile(r"\d.{0,2}|.\d")
COMMENT_WORDS = {"comment", "feedback", "remark", "why", "thoughts", "suggestions"}


def find_unrated(table: Table, columns: list[Column], options: Options) -> dict[Column, str]:
    columns = [column for column in columns if column.header not in options.keep]
    reasons = {column: reason for column in columns if (reason := why_not_rated(column))}

    def rest() -> list[Column]:
        return [column for column in columns if column not in reasons]

    if asked := grid_question_items(rest()):
        others = [column for column in rest() if column not in asked and "?" in column.header]
        reasons |= dict.fromkeys(others, "another question")
    places = find_summaries([(column.header, column.cells) for column in rest()], table.meanings)
    reasons |= dict.fromkeys([rest()[place] for place in places], "a summary")
    reasons |= dict.fromkeys(_off_scale(table, rest(), options), "far off the others' scale")

    top = max((number for column in rest() for number in column.numbers), default=0)
    for column in reasons:
        if may_be_title(column.header) and column.is_numeric and max(column.numbers) <= max(top, 5):
            raise GbeError(
                f"{table.source.path}: {column} may hold ratings, or background.",
                f"Say which with --keep '{column.header}' or --ignore '{column.header}'.",
            )
    return reasons


def why_not_rated(column: Column) -> str | None:
    """Judge a column by itself."""
    has_small_numbers = 0 < max(column.numbers, default=0) < 1000
    is_wordy = column.texts.total() >= max(column.numbers.total(), 1)
    is_empty = not any(column.cells)
    if column.hint is Hint.SUMMARY:
        return "a summary"
    if column.has_dates or (column.hint is Hint.TIME and not has_small_numbers):
        return "a time"
    if column.hint is Hint.BACKGROUND or (is_empty and _is_about_an_item(column.header)):
        return "background or a comment"
    if column.hint is Hint.NUMBER or (column.is_row_number and not (column.header or column.index)):
        return "an id or row number"
    if column.hint in LABEL_HINTS and not column.is_numeric:
        return "another label"
    if is_wordy and COMMENT_WORDS.intersection(words(column.header)):
        return "a comment"
    # One number or one slip such as "4o" makes it a rating column, whose text then stops the run.
    if column.texts and not column.numbers and not any(map(SLIP.fullmatch, column.texts)):
        return "text"
    return None


def grid_question_items(columns: list[Column]) -> dict[Column, str]:
    """A form repeats its question in each header: "Rate these [Alien]" is the item Alien."""
    parts = {
        column: (match[1] or match[3] or "", (match[2] or match[4]).strip())
        for column in columns
        if (match := QUESTION.fullmatch(column.header))
    }
    counts = Counter(question for question, _ in parts.values())
    # "Dune [1984]" and "Dune [2021]" are two films, not a question.
    questions = {
        question
        for question, count in counts.items()
        if count > 1
        and (
            count == len(columns)
            or re.search(r"\b(rat(e|ing)|these|following)\b|\?|^$", question.lower())
        )
    }
    items = {column: item for column, (question, item) in parts.items() if question in questions}
    is_unique = len(set(items.values())) == len(items)
    return items if is_unique else {column: column.header for column in items}


def _is_about_an_item(header: str) -> bool:
    """As in "Points - Alien", which a quiz form adds to each question."""
    return hint(header.partition(" - ")[0]) is Hint.BACKGROUND


def _off_scale(table: Table, columns: list[Column], options: Options) -> list[Column]:
    """Return the columns whose numbers are plainly something else, such as years at a firm."""
    values = {
        column: Counter(
            {n: count for n, count in column.numbers.items() if n not in NOT_RATED_CODES}
        )
        for column in columns
    }
    tops = sorted(max(numbers) for numbers in values.values() if numbers)
    if len(tops) < 2:
        return []
    top = options.scale[1] if options.scale else max(tops[(len(tops) - 1) // 2], 5)

    far_off = []
    for column, numbers in values.items():
        if numbers.total() < 2 or max(numbers) <= 1.5 * top:
            continue
        middle = median(numbers.elements())
        beyond = sum(count for number, count in numbers.items() if number > top)
        if middle > 2 * top and beyond >= 0.8 * numbers.total():
            far_off.append(column)
        elif middle > top and not options.scale and max(numbers) > 1.5 * tops[-2]:
            raise GbeError(
                f"{table.source.path}: {column} runs to {max(numbers):g}, "
                f"the others to {tops[-2]:g}.",
                "Correct it, leave it out with --ignore, or declare --scale LOW HIGH.",
            )
    return far_off
