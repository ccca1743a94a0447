"""Where the command starts and ends: signals, and errors without a traceback."""

import io
import os
import signal
import sys
from types import FrameType

from gbe.errors import GbeError, plain_errors


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    signal.signal(signal.SIGINT, _stop)
    signal.signal(signal.SIGTERM, _stop)
    try:
        with plain_errors():
            if (arguments or sys.argv[1:])[:1] in (["run"], ["compare"]):
                from gbe.engine.process import start_ahead

                start_ahead()  # dbt then loads while the command line is being parsed.
            from gbe.command.commands import app

            app(arguments, prog_name="gbe")
    except GbeError as error:
        sys.exit(f"Error: {error}")


def _stop(number: int, _frame: FrameType | None) -> None:
    """Unwind, so that dbt is ended and the work folder is removed."""
    os.write(2, b"\nStopped.\n")
    raise SystemExit(128 + number)
