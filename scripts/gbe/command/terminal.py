"""What a run shows in the terminal. Users' text is never taken as markup."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TimeElapsedColumn
from rich.table import Table

from gbe.reading.ratings import Reading
from gbe.report.page import REPORT_NAME
from gbe.summary.facts import Facts
from gbe.summary.verdict import comparison, held_out, verdict
from gbe.words import counted, item_name, printable, signed, some

console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)


def show_reading(reading: Reading) -> None:
    console.print(printable(f"Read {reading.path}"), style="bold")
    _line("Layout", reading.layout)
    users, items = reading.plan.names(reading.table.rows)
    _line("Users", _ends(users))
    _line("Items", _ends(items))
    for note in reading.left_out:
        _line("Left out", note)


def show_counts(facts: Facts) -> None:
    data = facts.dataset
    test = f" and {data['test_count']:,} test ratings" if data["test_count"] else ""
    _line(
        "Counts",
        f"{counted(data['train_count'], 'rating')}{test}, {counted(data['user_count'], 'user')}, "
        f"{counted(data['item_count'], 'item')}, {counted(data['gap_count'], 'gap')}, "
        f"{counted(data['merged_count'], 'repeat')} merged",
    )
    origin = "as declared" if data["is_scale_declared"] else "the lowest and highest rating"
    _line("Scale", f"{data['scale_low']:g} to {data['scale_high']:g} ({origin})")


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


def show_results(all_facts: list[Facts], out: Path, notes: list[str]) -> None:
    for facts in all_facts:
        data = facts.dataset
        console.print()
        console.print(printable(f"{data['dataset']}, by {data['method']}"), style="bold")
        _line("Mean", f"{data['global_mean']:.2f}")
        ranked = [
            f"{item_name(item['id'], item['title'])} {signed(item['bias'])}"
            for item in facts.biases["item"]
            if item["is_solid"]
        ]
        shown = min(3, (len(ranked) + 1) // 2)
        if len(ranked) > 1:
            _line("Best", ", ".join(ranked[:shown]))
            _line("Worst", ", ".join(ranked[: shown - 1 : -1][:shown]))
        _line("Error", verdict(facts))
        for pick, *_ in facts.lists[:3]:
            name = item_name(pick["item_id"], pick["title"])
            rating = f"{pick['prediction_capped']:.2f}, {pick['reason']}"
            _line("Suggests", f"{pick['user_id']}: {name} ({rating})")
        if data["is_compared"] and held_out(facts):
            _show_comparison(facts)

    console.print()
    for note in notes:
        console.print(printable(note))
    console.print(printable(f"Wrote the results to {out}/. Start with {out / REPORT_NAME}."))


def _show_comparison(facts: Facts) -> None:
    heads, rows = comparison(facts)
    table = Table(*heads, box=None, padding=(0, 0, 0, 2))
    for row in rows:
        table.add_row(*row)
    console.print()
    console.print(table, soft_wrap=False)
    console.print("  A gap to the best of less than two standard errors (±) may be chance.")


def _ends(names: list[str]) -> str:
    """Show the last names too: a summary that was taken for a user or an item stands there."""
    return some(names if len(names) <= 8 else [*names[:4], "…", *names[-3:]], 8)


def _line(label: str, text: str) -> None:
    console.print(f"  {label:<9} {printable(text)}")
