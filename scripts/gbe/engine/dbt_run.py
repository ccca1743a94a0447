"""Runs the dbt project on one gbe_datasets entry, in a work folder."""

import gc
import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any

from gbe.paths import DATABASE_NAME, PROJECT
from gbe.words import METHODS

FLAGS = ["--no-partial-parse", "--no-write-json", "--no-static-parser", "--log-level-file", "none"]


def run_models(
    work: Path, variables: Mapping[str, object], verbose: bool, report: Callable[[int, int], None]
) -> str | None:
    """Build the models into work/gbe.duckdb. Return dbt's first error, if there is one."""
    _copy_project(work, variables)
    for name in [name for name in os.environ if name.startswith("DBT_")]:
        del os.environ[name]
    os.environ["GBE_DATABASE"] = DATABASE_NAME
    # After Ctrl-C, a helper process of Python's would warn that it cleans up dbt's locks.
    os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"

    def on_event(event: Any) -> None:
        if event.info.name == "LogModelResult":
            report(event.data.index, event.data.total)

    with chdir(work), _no_collector():
        from dbt.adapters.duckdb.connections import DuckDBConnectionManager
        from dbt.cli.main import dbtRunner

        arguments = ["run", *FLAGS, "--log-level", "info" if verbose else "none"]
        outcome: Any = dbtRunner(callbacks=[on_event]).invoke(arguments, vars=dict(variables))
        DuckDBConnectionManager.close_all_connections()  # type: ignore[no-untyped-call]

    if outcome.success:
        return None
    if outcome.exception:
        return str(outcome.exception)
    return next(str(result.message) for result in outcome.result if result.status == "error")


def _copy_project(work: Path, variables: Mapping[str, object]) -> None:
    """Spare dbt from parsing docs and tests, and the methods that the run does not build."""
    last = METHODS[-1] if variables["gbe_compare"] else str(variables["gbe_method"])
    unused = shutil.ignore_patterns("*.yml", *METHODS[METHODS.index(last) + 1 :])
    for folder in ("models", "macros"):
        shutil.copytree(PROJECT / folder, work / folder, ignore=unused)
    for file in ("dbt_project.yml", "profiles.yml"):
        shutil.copyfile(PROJECT / file, work / file)


@contextmanager
def _no_collector() -> Iterator[None]:
    """dbt makes many objects and frees few, so searching them for garbage only costs time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
