"""Finds the lines of a grid, rows or columns alike, that are not ratings like the others."""

from collections import Counter
from collections.abc import Callable
from math import inf
from statistics import fmean, median, median_low, pstdev, stdev
from typing import NamedTuple

from gbe.reading.cells import CODES
from gbe.reading.columns import EVIDENCE, SHORTEST_RUN, Column, scale_top
from gbe.reading.hints import FACTS, MOST, NAMING, SUMMARY_LABEL, Hint, words
from gbe.reading.options import Options

CHECKED_CELLS = 24
# People rate in halves, or at the finest in quarters.
USUAL_STEP = 0.5
FINEST_STEP = 0.25
# A line is far off at twice the scale, or a tenth of it.
FAR_ABOVE = 2
FAR_BELOW = 10
# How far rounding moves a figure.
ONE_DECIMAL = 0.051
TWO_DECIMALS = 0.01

PLAIN_FIGURES: dict[str, Callable[[list[float]], float]] = {
    "count": len,
    "nonzero": lambda values: sum(map(bool, values)),
    "ave": fmean,
    "sum": sum,
}
TALLIES = PLAIN_FIGURES.keys() - {"ave"}
FIGURES = PLAIN_FIGURES | {f.__name__: f for f in (median, min, max, stdev, pstdev)}


class Finding(NamedTuple):
    """A line that is proven to be no ratings is left out. Any other finding is a question."""

    reason: str
    is_proven: bool


def judge(
    lines: list[Column], crossing: dict[int, Column], options: Options, are_rows: bool
) -> dict[Column, Finding]:
    """Take the lines, and the lines that cross them by their place in the cells."""
    filled = [line for line in lines if line.numbers.keys() - CODES]
    top = options.scale[1] if options.scale else _top([n for n in filled if not n.hint] or filled)
    top = inf if options.implicit else top
    beyond = {line for line in filled if _is_beyond(line, top)}
    odd = {line for line in filled if any(number % USUAL_STEP for number in line.numbers)}
    odd = odd if len(odd) <= len(filled) - len(odd) else set()
    labelled = {n for n in lines if n.hint is Hint.SUMMARY or SUMMARY_LABEL.fullmatch(n.header)}
    marked = labelled | {line for line in lines if line.hint is Hint.NAME_OR_SUMMARY}
    unlike = beyond | odd | marked
    # A row of means makes the columns that it crosses odd too.
    trials = [(out, _figures(crossing, out)) for out in (unlike, beyond | marked)]
    lows = sorted(min(line.numbers) for line in filled)[1:]
    others_low = lows[0] if len(lows) > 1 else 0
    has_names = any(line.header for line in lines)

    findings = {}
    for line in lines:
        is_off = line in odd or line.top > top
        matches = max(_matches(line, figures, line in out) for out, figures in trials)
        is_fine = line in odd and sum(round(n, 1) != n for n in line.numbers if n % FINEST_STEP) > 1
        is_low = 0 < line.top * FAR_BELOW <= top < inf and line.top < others_low
        is_nameless = has_names and not line.header
        # Summaries stand at the edge. Equal values say less, and in a person's row nothing.
        enough: float = SHORTEST_RUN if line in filled[:1] + filled[-1:] else EVIDENCE
        if len(line.numbers) == 1:
            enough += inf if are_rows else 1
        if line in labelled:
            findings[line] = Finding("a summary", is_off or matches > 0 or not line.numbers)
        elif matches > 1 and (line in unlike or is_nameless):
            findings[line] = Finding("a summary", is_off or len(marked) > 1 or is_nameless)
        elif matches >= enough:
            findings[line] = Finding("computed from the others", is_off)
        elif line.hint in FACTS and line.counts:
            findings[line] = Finding("background", line.top > top or not line.numbers)
        elif line in beyond and (line.hint or line.numbers.total() > 1):
            is_far = min(line.numbers) > top and median(line.numbers.elements()) > FAR_ABOVE * top
            is_proven = not are_rows and (is_far or line.hint in (*NAMING, Hint.TIME))
            findings[line] = Finding("on another scale", is_proven)
        elif are_rows and not (line.header or line.index or line.numbers) and line.texts:
            findings[line] = Finding("not ratings", True)
        elif not options.scale and (is_fine or (is_low and line.numbers.total() >= EVIDENCE)):
            findings[line] = Finding("on another scale", False)
    return findings


def is_near(shown: float, figure: float) -> bool:
    """Whether a figure may have been rounded to this, at one decimal or more."""
    return abs(shown - figure) <= (ONE_DECIMAL if round(shown, 1) == shown else TWO_DECIMALS)


def _top(lines: list[Column]) -> float:
    """The top of the scale that most lines use."""
    usual = scale_top(median_low([line.top for line in lines] or [0]))
    tops = (
        line.top for line in lines if line.top <= FAR_ABOVE * usual and not _is_beyond(line, usual)
    )
    return scale_top(max(tops, default=usual))


def _is_beyond(line: Column, top: float) -> bool:
    """Whether half of its values or more lie above the scale."""
    values = line.numbers.items()
    return line.top > top and sum(n if v > top else -n for v, n in values if v not in CODES) >= 0


def _figures(crossing: dict[int, Column], unlike: set[Column]) -> dict[int, dict[str, float]]:
    """For some crossing lines, what a summary of the ordinary lines could hold there."""
    figures = {}
    plain = [place for place, cross in crossing.items() if cross.numbers and not cross.hint]
    for place in plain[:CHECKED_CELLS]:
        others = Counter(value for line in unlike if (value := line.number(place)) is not None)
        if values := [n for n in (crossing[place].numbers - others).elements() if n not in CODES]:
            wanted = FIGURES if unlike and len(values) > 1 else PLAIN_FIGURES
            figures[place] = {name: figure(values) for name, figure in wanted.items()}
            figures[place]["differ"] = len(set(values)) > 1
    return figures


def _matches(line: Column, figures: dict[int, dict[str, float]], is_unlike: bool) -> int:
    """If each cell is one and the same figure of the others, count those where that is telling."""
    kinds = set(FIGURES if is_unlike else PLAIN_FIGURES)
    if line.hint is Hint.NAME_OR_SUMMARY:
        kinds.intersection_update(words(line.header))
    elif not line.hint:  # A poor film has everyone's lowest rating.
        kinds -= {"min", "max"}
    # Where two summaries cross, the cell is often blank.
    cells = [(n, known) for at, known in figures.items() if (n := line.number(at)) is not None]
    for value, known in cells:
        # An ordinary line is itself among the values. That leaves their mean as it is.
        own = {} if is_unlike else {"count": 1, "nonzero": 1, "sum": value}
        kinds = {k for k in kinds if k not in known or is_near(value, known[k] - own.get(k, 0))}
    if len(cells) < MOST * len(figures):
        return 0
    telling = [k for _, k in cells if kinds & k.keys() and (k["differ"] or kinds <= TALLIES)]
    # Chance hardly ever meets the sum of many.
    return sum(1 + ("sum" in kinds and known["count"] > EVIDENCE) for known in telling)
