"""The one kind of error that users see."""

from collections.abc import Iterator
from contextlib import contextmanager

from gbe.words import printable


class GbeError(Exception):
    """What went wrong and how to settle it, one argument for each line of the message."""

    def __str__(self) -> str:
        return "\n".join(map(printable, self.args))


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn the system's errors into messages, and give Ctrl-C back its own exception."""
    try:
        yield
    except OSError as error:
        name = error.filename or "Cannot read or write"
        raise GbeError(f"{name}: {error.strerror or error}.") from error
    except RuntimeError as error:
        if str(error) == "Query interrupted":  # What DuckDB makes of Ctrl-C during a query.
            raise KeyboardInterrupt from None
        raise
