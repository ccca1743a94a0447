"""The steps of a run, in order."""

import shutil
import tempfile
import weakref
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from gbe import reading
from gbe.api import arguments, files
from gbe.api.listener import Listener
from gbe.api.results import Results
from gbe.engine.process import Dbt, start_dbt
from gbe.paths import DATABASE_NAME
from gbe.reading.options import Options
from gbe.report import load_templates
from gbe.store import folder
from gbe.store.carry_over import carried_over, check_replaceable
from gbe.store.database import connect, identifier, query, read_datasets


@dataclass(frozen=True)
class Order:
    """What the user asked for. `tables` are the data, the test, the titles and the eligible."""

    tables: list[object]
    options: Options
    test_after: str | None
    settings: dict[str, object]
    memory: str | None
    verbose: bool
    listener: Listener


def run(order: Order, dbt: Dbt, out: str | PathLike[str] | None) -> Results:
    if out is not None:
        return _run_in(Path(out).expanduser(), order, dbt)
    temporary = Path(tempfile.mkdtemp(prefix="gbe-"))
    try:
        results = _run_in(temporary, order, dbt)
    except BaseException:
        shutil.rmtree(temporary, ignore_errors=True)
        raise
    weakref.finalize(results, shutil.rmtree, temporary, ignore_errors=True)
    return results


def _run_in(out: Path, order: Order, dbt: Dbt) -> Results:
    inputs = [table for table in order.tables if isinstance(table, Path)]
    with folder.claim(out, files.names("csv"), inputs, order.listener.waiting) as results:
        old, new = out / DATABASE_NAME, results.work / DATABASE_NAME
        results.check()
        check_replaceable(old)
        try:
            _build(order, dbt, new)
        finally:
            dbt.stop()  # Before its folder is removed.
        notes = _finish(new, order.memory)
        with carried_over(old, new, order.listener.waiting) as renamed:
            results.publish()
        return Results(old, memory=order.memory, notes=notes + renamed)


def _build(order: Order, dbt: Dbt, database: Path) -> None:
    data, test, titles, eligible = order.tables
    inputs = reading.describe(data, test, titles, eligible, order.options, database.parent)
    error = _run_dbt(order, dbt, inputs, database)
    if reread := inputs.reread(error, database):
        for name in (database.name, f"{database.name}.wal"):
            database.with_name(name).unlink(missing_ok=True)
        order.listener.waiting("A row is unlike the others, so the file has been read row by row.")
        with start_dbt() as again:
            again.prepare(order.settings, order.options.implicit, order.verbose)
            inputs, error = reread, _run_dbt(order, again, reread, database)
    if error:
        raise arguments.setting_error(error) or inputs.explain(error, database)


def _run_dbt(order: Order, dbt: Dbt, inputs: "reading.Inputs", database: Path) -> str | None:
    entry = inputs.entry | {"literal": True}
    if order.test_after:
        entry["test_after"] = order.test_after
    dbt.start({inputs.name: entry}, database.parent, order.memory)
    order.listener.read(inputs.notes())
    load_templates()  # There is nothing else to do until dbt is done.
    return dbt.wait(order.listener)


def _finish(database: Path, memory: str | None) -> list[str]:
    """Write the files beside the new database, and leave that whole in its one file."""
    with connect(database, read_only=False, memory=memory) as connection:
        for view in query(connection, "views_of_files"):
            connection.execute(f"drop view {identifier(view['view_name'])}")
        connection.execute("checkpoint")
        return files.write(connection, "main", read_datasets(connection, database), database.parent)
