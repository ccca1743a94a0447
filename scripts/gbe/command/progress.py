"""Shows a run while it goes on."""

import sys
import time
from typing import TYPE_CHECKING, Self

from gbe.api.listener import Listener, Notes
from gbe.command import terminal
from gbe.words import printable

if TYPE_CHECKING:
    import rich.progress

# With no terminal to draw a bar in, a long run prints a line this often.
LINE_SECONDS = 10


class Progress(Listener):
    def __init__(self, verbose: bool) -> None:
        self._verbose = verbose
        self._bar: rich.progress.Progress | None = None
        self._last_line_at = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._remove_bar()

    def read(self, notes: Notes) -> None:
        for heading, lines in notes:
            terminal.show_section(heading, lines)
        if sys.stderr.isatty() and not self._verbose:
            self._bar = _start_bar()

    def built(self, done: int, total: int) -> None:
        if self._bar:
            self._bar.update(self._bar.task_ids[0], completed=done, total=total, description="")
        else:
            self._now_and_then(f"{done} of {total} steps done")

    def fitting(self, text: str) -> None:
        if self._bar:
            self._bar.update(self._bar.task_ids[0], description=printable(text))
        elif self._verbose:
            self.logged(text)
        else:
            self._now_and_then(text)

    def waiting(self, text: str) -> None:
        self._remove_bar()
        print(printable(text), file=sys.stderr)

    def logged(self, line: str) -> None:
        if self._verbose:
            print(printable(line))

    def _now_and_then(self, text: str) -> None:
        if not self._verbose and time.monotonic() - self._last_line_at >= LINE_SECONDS:
            print(terminal.labelled("Fitting", text), file=sys.stderr)
            self._last_line_at = time.monotonic()

    def _remove_bar(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None


def _start_bar() -> "rich.progress.Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    bar = Progress(
        "  Fitting",
        BarColumn(),
        TimeElapsedColumn(),
        TextColumn("{task.description}", markup=False),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
    )
    bar.add_task("", total=None)
    bar.start()
    return bar
