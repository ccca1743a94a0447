"""The steps of `gbe run`, `gbe compare` and `gbe export`, in order."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from gbe.command import terminal as summary
from gbe.engine.dbt_run import run_models
from gbe.errors import GbeError
from gbe.paths import DATABASE_NAME
from gbe.reading.failures import check_matches, explain
from gbe.reading.options import Options
from gbe.reading.ratings import Reading, read_ratings
from gbe.reading.titles import read_titles
from gbe.report.page import REPORT_NAME, write_report
from gbe.store import export, folder
from gbe.store.carry_over import carry_over, check_replaceable
from gbe.store.database import connect, read_datasets
from gbe.summary import Summary, summarize
from gbe.words import printable


@dataclass(frozen=True)
class Job:
    """What the user asked for."""

    file: Path
    test: Path | None
    titles: Path | None
    out: Path
    options: Options
    settings: Mapping[str, object]
    memory: str | None
    verbose: bool


def run_job(job: Job) -> None:
    if job.memory:
        if not re.fullmatch(r"[0-9.]+ ?([KMGT]i?B|%)", job.memory, re.IGNORECASE):
            raise GbeError(f"--memory is '{job.memory}'. Give a size such as 4GB.")
        os.environ["GBE_MEMORY_LIMIT"] = job.memory

    with folder.claim(job.out, [*export.file_names("csv"), REPORT_NAME]) as results:
        results.check(path for path in (job.file, job.test, job.titles) if path)
        old, new = job.out / DATABASE_NAME, results.work / DATABASE_NAME
        check_replaceable(old, results.work)

        _build(job, results.work)
        facts, notes = _write_files(new, results.work, "csv", export.MAX_ROWS)
        notes += carry_over(old, new)
        # The old write-ahead log belongs to the old database, so it goes first.
        results.publish(f"{DATABASE_NAME}.wal", DATABASE_NAME)
        results.remove_own(export.file_names("parquet"))
    summary.show_counts(facts[0])
    summary.show_results(facts, job.out, notes)


def export_job(database: Path, out: Path, file_format: str, max_rows: int | None) -> None:
    with folder.claim(out, [*export.file_names(file_format), REPORT_NAME]) as results:
        results.check([database])
        limit = export.MAX_ROWS if max_rows is None else max_rows
        facts, notes = _write_files(database, results.work, file_format, limit)
        results.publish()
    summary.show_results(facts, out, notes)


def describe(job: Job, work: Path) -> tuple[dict[str, object], Reading, Reading | None]:
    """Read the job's files. Return their gbe_datasets entry, and how the ratings were read."""
    train = read_ratings(job.file, job.options, work / "train.csv")
    summary.show_reading(train)
    entry = train.entry | {
        "scale": list(job.options.scale) if job.options.scale else None,
        "missing": job.options.missing,
        "strict_codes": True,
    }
    test = None
    if job.test:
        test = read_ratings(job.test, job.options, work / "test.csv", like=train)
        summary.show_reading(test)
        options = dict(test.entry)
        entry |= {"test_file": options.pop("file"), "test_options": options}
    if job.titles:
        entry["titles_file"] = read_titles(job.titles, job.options, work / "titles.csv")
    return entry, train, test


def _build(job: Job, work: Path) -> None:
    entry, train, test = describe(job, work)
    name = printable(Path(job.file.name.removesuffix(".gz")).stem)
    variables = {"gbe_datasets": {name: entry}, **job.settings}
    with summary.progress(job.verbose) as report:
        error = run_models(work, variables, job.verbose, report)
    if error:
        raise explain(error, work / DATABASE_NAME, train, test)
    check_matches(work / DATABASE_NAME, job.test, job.titles)
    with connect(work / DATABASE_NAME, read_only=False) as connection:
        connection.execute("drop view stg_cells")  # It reads files in the work folder.


def _write_files(
    database: Path, work: Path, file_format: str, max_rows: int
) -> tuple[list[Summary], list[str]]:
    with connect(database) as connection:
        datasets = read_datasets(connection, database)
        notes = export.export_marts(connection, datasets, work, file_format, max_rows)
        facts = [summarize(connection, dataset) for dataset in datasets]
        write_report(connection, datasets, work / REPORT_NAME)
    return facts, notes
