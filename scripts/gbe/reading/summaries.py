"""Finds the rows and columns that sum up the ratings instead of holding any."""

from collections.abc import Callable, Sequence
from statistics import fmean

from gbe.reading.cells import Meanings
from gbe.reading.headers import Hint, hint
from gbe.reading.plans import LongPlan
from gbe.reading.source import Row

Line = tuple[str, Sequence[str]]


def find_summaries(lines: Sequence[Line], meanings: Meanings) -> set[int]:
    """Take each row (or column) of a grid as its label and its cells. Return the summaries' places.

    "Average" is enough. Max is also a person, and a blank label may be an anonymous one, so their
    numbers must prove it.
    """
    found = {place for place, (label, _) in enumerate(lines) if hint(label) is Hint.SUMMARY}
    extremes = [place for place, (label, _) in enumerate(lines) if hint(label) is Hint.EXTREME]
    suspects: dict[int, list[Callable[[list[float]], float]]] = {}
    if found or len(extremes) > 1:
        suspects = {place: [min, max] for place in extremes}
    if lines and not lines[-1][0] and any(label for label, _ in lines):
        suspects[len(lines) - 1] = [fmean, sum]

    others = [cells for place, (_, cells) in enumerate(lines) if place not in {*found, *suspects}]
    for place, functions in suspects.items():
        if any(_computes(lines[place][1], others, one, meanings) for one in functions):
            found.add(place)
    return found


def closing_totals(rows: list[Row], plan: LongPlan) -> list[Row]:
    """Return the summary rows under a long table: such a label, and no user and item of its own."""
    totals = []
    for row in reversed(rows):
        ids = {column: row.cells[column.index] for column in (*plan.user, plan.item)}
        is_labelled = hint(next(filter(None, row.cells))) is Hint.SUMMARY
        is_known = any(column.counts[cell] > 1 for column, cell in ids.items() if cell)
        if not is_labelled or (is_known and all(ids.values())):
            break
        totals.append(row)
    return totals[::-1]


def _computes(
    cells: Sequence[str],
    others: list[Sequence[str]],
    function: Callable[[list[float]], float],
    meanings: Meanings,
) -> bool:
    checked = 0
    for place, cell in enumerate(cells):
        numbers = [meanings.numbers[o[place]] for o in others if o[place] in meanings.numbers]
        if numbers:
            if abs(meanings.numbers.get(cell, float("inf")) - function(numbers)) > 0.051:
                return False
            checked += len(set(numbers)) > 1
    return checked > 1
