"""How a caller follows a run."""

Notes = list[tuple[str, list[tuple[str, str]]]]


class Listener:
    """Hears what a run is doing, in the caller's thread. Override the methods that you need."""

    def read(self, notes: Notes) -> None:
        """The input was read like this: for each table, a heading and (label, text) lines."""

    def built(self, done: int, total: int) -> None:
        """dbt has built one more model."""

    def fitting(self, text: str) -> None:
        """A long fit has got this far."""

    def waiting(self, text: str) -> None:
        """The run waits, for this reason."""

    def logged(self, line: str) -> None:
        """dbt has logged this line."""


class LogPrinter(Listener):
    def logged(self, line: str) -> None:
        print(line)

    fitting = waiting = logged  # type: ignore[assignment]
