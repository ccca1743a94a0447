"""Starts the worker and talks to it.

dbt changes the directory, environment and logging of the process that it runs in, and cannot be
stopped in the middle of a query. A process of its own can be killed, and leaves the caller alone.
"""

import atexit
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Protocol, cast

from gbe.errors import GbeError
from gbe.paths import DATABASE_NAME

MESSAGE_MARK = "gbe-worker: "
PROGRESS_MARK = "gbe-progress: "
ENVIRONMENT = {
    "GBE_DATABASE": DATABASE_NAME,
    "PYTHONIOENCODING": "utf-8",
    "PYTHON_DOTENV_DISABLED": "1",  # dbt 1.12 would read settings from any .env above it.
}


class Watcher(Protocol):
    def built(self, done: int, total: int) -> None: ...
    def fitting(self, text: str) -> None: ...
    def logged(self, line: str) -> None: ...


class Dbt:
    """One dbt run. Each step is sent as soon as it is known, and overlaps the caller's work."""

    def __init__(self) -> None:
        """Start the worker, which imports dbt at once."""
        inherited = {name: value for name, value in os.environ.items() if name[:4] != "DBT_"}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", "gbe.engine.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=inherited | ENVIRONMENT | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )

    def prepare(self, settings: Mapping[str, object], is_implicit: bool, verbose: bool) -> None:
        """Have the project parsed for these vars."""
        self._send(settings=settings, is_implicit=is_implicit, verbose=verbose)

    def start(self, datasets: Mapping[str, object], work: Path, memory: str | None) -> None:
        """Have the models built into the database in `work`."""
        self._send(datasets=datasets, work=str(work), memory=memory)

    def wait(self, watcher: Watcher) -> str | None:
        """Return dbt's first error, if there is one, once the database is closed."""
        last_line = ""
        for raw in cast(IO[bytes], self._process.stdout):
            line = raw.decode(errors="replace").rstrip()
            if line.startswith(PROGRESS_MARK):
                watcher.fitting(line.removeprefix(PROGRESS_MARK))
            elif not line.startswith(MESSAGE_MARK):
                watcher.logged(line)
                last_line = line or last_line
            elif "error" in (message := json.loads(line.removeprefix(MESSAGE_MARK))):
                self._process.wait()
                return cast(str | None, message["error"])
            else:
                watcher.built(message["done"], message["total"])
        raise GbeError(
            f"dbt ended early, with status {self._process.wait()}. {last_line}".strip(),
            "Nothing was replaced. If the machine ran out of memory, lower --memory.",
        )

    def stop(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()

    def _send(self, **message: object) -> None:
        pipe = cast(IO[bytes], self._process.stdin)
        with suppress(OSError):  # The worker has ended, and `wait` says why.
            pipe.write(json.dumps(message).encode() + b"\n")
            pipe.flush()


_ahead: list[Dbt] = []


def start_ahead() -> None:
    """Start the worker for a run that is about to be asked for."""
    _ahead.append(Dbt())
    atexit.register(_ahead[-1].stop)


@contextmanager
def start_dbt() -> Iterator[Dbt]:
    """Provide a worker that is gone when the block ends."""
    dbt = _ahead.pop() if _ahead else Dbt()
    try:
        yield dbt
    finally:
        dbt.stop()
