"""Finds the rows and columns that sum up the ratings instead of holding any."""

from collections.abc import Callable, Sequence
from statistics import fmean, stdev

from gbe.reading.cells import Meanings
from gbe.reading.headers import Hint, hint
from gbe.reading.plans import LongPlan
from gbe.reading.source import Row

LAST_LINES = 4
Summary = Callable[[list[float]], float]
Line = tuple[str, Sequence[str]]


def find_summaries(lines: Sequence[Line], meanings: Meanings) -> set[int]:
    """Take each row (or column) of a grid as its label and its cells. Return the summaries' places.

    "Average" is enough. Max is also a person, and so may any other label be, so their numbers
    must prove it, and they must come last.
    """
    found = {place for place, (label, _) in enumerate(lines) if hint(label) is Hint.SUMMARY}
    extremes = [place for place, (label, _) in enumerate(lines) if hint(label) is Hint.EXTREME]
    is_labelled = any(label for label, _ in lines)
    for place in range(max(len(lines) - len(found) - LAST_LINES, 2), len(lines)):
        label, cells = lines[place]
        # A person may happen to give the mean of the others, but hardly one such as 3.67.
        is_odd = any(meanings.numbers.get(cell, 0) % 0.5 for cell in cells)
        functions: list[Summary] = (
            [sum, fmean, _spread] if is_odd or (not label and is_labelled) else []
        )
        if place in extremes and (found or len(extremes) > 1):
            functions = [min, max]
        above = [line[1] for at, line in enumerate(lines[:place]) if at not in found]
        if any(_computes(cells, above, function, meanings) for function in functions):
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


def _spread(numbers: list[float]) -> float:
    return stdev(numbers) if len(numbers) > 1 else 0


def _computes(
    cells: Sequence[str],
    others: list[Sequence[str]],
    function: Summary,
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
