"""A run's inputs, as one gbe_datasets entry."""

from dataclasses import dataclass
from pathlib import Path

from gbe.errors import GbeError
from gbe.reading import failures
from gbe.reading.options import Options
from gbe.reading.ratings import Reading, read_ratings
from gbe.reading.titles import read_titles
from gbe.words import printable, some

Notes = list[tuple[str, list[tuple[str, str]]]]


@dataclass(frozen=True)
class Inputs:
    name: str
    entry: dict[str, object]
    readings: list[Reading]

    def notes(self) -> Notes:
        """For each table of ratings, a heading and the (label, text) lines to show under it."""
        notes = []
        for reading in self.readings:
            users, items = reading.plan.names(reading.table.rows)
            lines = [("Layout", reading.layout), ("Users", some(users)), ("Items", some(items))]
            lines += [("Left out", note) for note in reading.left_out]
            notes.append((f"Read {reading.path}", lines))
        return notes

    def explain(self, message: str, database: Path) -> GbeError:
        train, *tests = self.readings
        return failures.explain(message, database, train, tests[0] if tests else None)


def describe(
    data: object, test: object, titles: object, eligible: object, options: Options, work: Path
) -> Inputs:
    """Read each input, which is a Path, a table in memory or None. Copies go to `work`."""
    path = Path(str(data))
    readings = [read_ratings(path, options, work / "train.csv")]
    entry = readings[0].entry | {
        "scale": list(options.scale) if options.scale else None,
        "missing": options.missing,
        "strict_codes": True,
    }
    if test is not None:
        readings.append(read_ratings(Path(str(test)), options, work / "test.csv", readings[0]))
        settings = dict(readings[1].entry)
        entry |= {"test_file": settings.pop("file"), "test_options": settings}
    if titles is not None:
        entry["titles_file"] = read_titles(Path(str(titles)), options, work / "titles.csv")
    if eligible is not None:
        entry["eligible_file"] = str(Path(str(eligible)).absolute())
    return Inputs(printable(Path(path.name.removesuffix(".gz")).stem), entry, readings)
