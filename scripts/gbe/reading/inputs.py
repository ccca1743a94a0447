"""A run's inputs, as one gbe_datasets entry."""

from dataclasses import dataclass, replace
from pathlib import Path

from gbe.errors import GbeError
from gbe.reading import failures
from gbe.reading.find.files import open_source
from gbe.reading.find.source import Entry, Source
from gbe.reading.handover import NAMED_ROWS, Reading
from gbe.reading.item_lists import read_eligible, read_titles
from gbe.reading.options import Options
from gbe.reading.propose.plans import WidePlan
from gbe.reading.ratings import read_ratings
from gbe.words import printable, some

SHOWN_NAMES = 8
SHOWN_NOTES = 40


@dataclass(frozen=True)
class Inputs:
    name: str
    readings: list[Reading]
    settings: Entry
    options: Options
    work: Path

    @property
    def entry(self) -> Entry:
        entry = dict(self.settings)
        for reading, role in zip(self.readings, (None, "test"), strict=False):
            entry |= _settings(reading.entry, reading.table.source, role)
        return entry

    def notes(self) -> list[tuple[str, list[tuple[str, str]]]]:
        """For each table of ratings, a heading and the (label, text) lines to show under it."""
        return [(f"Read {one.table.source.name}", _lines(one)) for one in self.readings]

    def reread(self, message: str | None, database: Path) -> "Inputs | None":
        """After a run: if DuckDB met a row unlike the sample, read every row here."""
        sources = [reading.table.source for reading in self.readings]
        is_direct = any(source.is_direct for source in sources)
        if not (is_direct and failures.met_irregular_row(message, database, self.readings)):
            return None
        for source in sources:
            source.is_direct = False
        return replace(self, readings=_read(sources, self.options, self.work))

    def explain(self, message: str, database: Path) -> GbeError:
        return failures.explain(message, database, self.name, self.readings)


def describe(
    data: object, test: object, titles: object, eligible: object, options: Options, work: Path
) -> Inputs:
    """Read each input, which is a Path, a table in memory or None. Copies go to `work`."""
    work = work.absolute()
    sources = [open_source(data, options, work / "data")]
    sources += [] if test is None else [open_source(test, options, work / "test")]
    readings = _read(sources, options, work)
    stated = {
        "scale": options.scale and list(options.scale),
        "missing": options.missing or None,
        "words": options.words or None,
        "implicit": options.implicit or None,
        "ignore_case": options.ignore_case,
    }
    settings: Entry = {name: value for name, value in stated.items() if value is not None}
    lists = {"titles": (titles, read_titles), "eligible": (eligible, read_eligible)}
    for role, (given, read) in lists.items():
        if given is not None:
            is_list = role == "eligible"
            source = open_source(given, replace(options, sheet=None), work / role, is_list)
            settings |= _settings(read(source, work / f"{role}.csv"), source, role)
    name = Path(data.name.removesuffix(".gz")).stem if isinstance(data, Path) else "data"
    return Inputs(printable(name), readings, settings, options, work)


def _read(sources: list[Source], options: Options, work: Path) -> list[Reading]:
    readings: list[Reading] = []
    for source, copy in zip(sources, ("data.csv", "test.csv"), strict=False):
        try:
            train = readings[0] if readings else None
            readings.append(read_ratings(source, options, work / copy, train))
        except GbeError as error:
            if source.remark:
                error.args = (*error.args[:-1], f"{error.args[-1]} Not read: {source.remark}")
            raise
    return readings


def _settings(entry: Entry, source: Source, role: str | None) -> Entry:
    """A further input is named by its role, as in test_file and test_options."""
    entry = entry | {"label": printable(Path(source.name).name)}
    return {f"{role}_file": entry.pop("file"), f"{role}_options": entry} if role else entry


def _lines(reading: Reading) -> list[tuple[str, str]]:
    table, plan = reading.table, reading.plan
    is_turned = isinstance(plan, WidePlan) and plan.items_in_rows
    is_whole = isinstance(plan, WidePlan) or len(table.rows) <= NAMED_ROWS
    names = reading.names[::-1] if is_turned else reading.names
    users, items = (_ends(list(filter(None, dict.fromkeys(side))), is_whole) for side in names)
    notes = list(filter(None, dict.fromkeys([table.source.remark, *table.left_out])))
    if len(notes) > SHOWN_NOTES:
        notes[SHOWN_NOTES:] = [f"{len(notes) - SHOWN_NOTES:,} more"]
    layout = str(plan) + ("" if table.header else "; no header")
    lines = [("Layout", layout), ("Users", users), ("Items", items)]
    return lines + [("Left out", note) for note in notes]


def _ends(names: list[str], is_whole: bool) -> str:
    """Show the last names too: a summary that was taken for a user or an item stands there."""
    half = SHOWN_NAMES // 2
    if not is_whole:
        return some([*names[: SHOWN_NAMES - 1], "…"], SHOWN_NAMES)
    ends = names if len(names) <= SHOWN_NAMES else [*names[:half], "…", *names[1 - half :]]
    return some(ends, SHOWN_NAMES)
