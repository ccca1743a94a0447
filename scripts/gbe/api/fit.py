"""`gbe.run` and `gbe.compare`. They start dbt first, and import the rest while it loads."""

from collections.abc import Mapping
from datetime import date
from os import PathLike
from typing import TYPE_CHECKING, Any

from gbe.api.listener import Listener, LogPrinter
from gbe.errors import plain_errors

if TYPE_CHECKING:
    from gbe.api.results import Results


def run(
    data: object,
    test: object = None,
    out: str | PathLike[str] | None = None,
    method: str | None = None,
    *,
    titles: object = None,
    eligible: object = None,
    test_after: str | date | None = None,
    top: int | None = None,
    set: Mapping[str, object] | None = None,
    memory: str | None = None,
    verbose: bool = False,
    listener: Listener | None = None,
    **reading: Any,
) -> "Results":
    """Fit a method to `data`, and return the results. Bad input raises `GbeError`.

    `data`, `test`, `titles` and `eligible` are each a path, or a pandas, Polars or Arrow table.
    With no `out`, the results stay in a temporary folder for as long as the returned object lives.
    The other arguments are the options of `gbe run` by name, such as `scale=(1, 5)`,
    `implicit=True`, `words={"Superb": 5}` or `set={"folds": 10}`.
    """
    from gbe.engine.process import start_dbt

    with plain_errors(), start_dbt() as dbt:
        from gbe.api import arguments, job

        options = arguments.reading_options(reading)
        order = job.Order(
            tables=[arguments.table(table) for table in (data, test, titles, eligible)],
            options=options,
            test_after=arguments.day(test_after, has_test=test is not None),
            settings=arguments.dbt_vars({"method": method, "top_n": top}, set, options.implicit),
            memory=arguments.memory_limit(memory),
            verbose=verbose,
            listener=listener or (LogPrinter() if verbose else Listener()),
        )
        dbt.prepare(order.settings, options.implicit, verbose)
        return job.run(order, dbt, out)


def compare(
    data: object,
    test: object = None,
    out: str | PathLike[str] | None = None,
    method: str | None = None,
    **options: Any,
) -> "Results":
    """Do what `run` does, and score every method on the same held-out ratings."""
    options["set"] = {**(options.get("set") or {}), "compare": True}
    return run(data, test, out, method, **options)
