"""What a run shows in the terminal. Users' text is never taken as markup."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TimeElapsedColumn
from rich.table import Table

from gbe.reading.ratings import Reading
from gbe.report.page import REPORT_NAME
from gbe.summary import Summary
from gbe.words import printable, some

console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)


def show_reading(reading: Reading) -> None:
    console.print(printable(f"Read {reading.path}"), style="bold")
    _line("Layout", reading.layout)
    users, items = reading.plan.names(reading.table.rows)
    _line("Users", _ends(users))
    _line("Items", _ends(items))
    for note in reading.left_out:
        _line("Left out", note)


def show_counts(summary: Summary) -> None:
    for line in summary.counts:
        _line(*line)


@contextmanager
def progress(verbose: bool) -> Iterator[Callable[[int, int], None]]:
    """Show a bar that goes away at the end. Without a terminal, or beside dbt's log, show none."""
    bar = Progress(
        "  Fitting",
        BarColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
    )
    bar.disable = verbose or not bar.console.is_terminal
    with bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def show_results(summaries: list[Summary], out: Path, notes: list[str]) -> None:
    for summary in summaries:
        console.print()
        console.print(printable(summary.heading), style="bold")
        for line in summary.lines:
            _line(*line)
        if summary.comparison:
            _show_comparison(*summary.comparison)
        for sentence in summary.closing:
            console.print(f"  {sentence}")

    console.print()
    for note in notes:
        console.print(printable(note))
    console.print(printable(f"Wrote the results to {out}/. Start with {out / REPORT_NAME}."))


def _show_comparison(heads: list[str], rows: list[list[str]]) -> None:
    table = Table(*heads, box=None, padding=(0, 0, 0, 2))
    for row in rows:
        table.add_row(*row)
    console.print()
    console.print(table, soft_wrap=False)


def _ends(names: list[str]) -> str:
    """Show the last names too: a summary that was taken for a user or an item stands there."""
    return some(names if len(names) <= 8 else [*names[:4], "…", *names[-3:]], 8)


def _line(label: str, text: str) -> None:
    console.print(f"  {label:<9} {printable(text)}")
