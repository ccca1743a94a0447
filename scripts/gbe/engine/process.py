"""Starts the worker and talks to it.

dbt changes the directory, environment and logging of the process that it runs in, and cannot be
stopped in the middle of a query. A process of its own can be killed, and leaves the caller alone.
"""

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


class Watcher(Protocol):
    def built(self, done: int, total: int) -> None: ...
    def fitting(self, text: str) -> None: ...
    def logged(self, line: str) -> None: ...


class Dbt:
    """One dbt run. Each step is sent as soon as it is known, and overlaps the caller's work."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self._process = process

    def prepare(self, settings: Mapping[str, object], is_implicit: bool, verbose: bool) -> None:
        """Have the project parsed for these vars."""
        self._send(settings=settings, is_implicit=is_implicit, verbose=verbose)

    def start(self, datasets: Mapping[str, object], work: Path) -> None:
        """Have the models built into the database in `work`."""
        self._send(datasets=datasets, work=str(work))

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
                watcher.built(**message)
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


@contextmanager
def start_dbt(memory: str | None) -> Iterator[Dbt]:
    """Start the worker, which imports dbt at once. It is gone when the block ends."""
    environment = {name: value for name, value in os.environ.items() if name[:4] != "DBT_"} | {
        "GBE_DATABASE": DATABASE_NAME,
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
        "PYTHONIOENCODING": "utf-8",
        "PYTHON_DOTENV_DISABLED": "1",  # dbt 1.12 would read settings from any .env above it.
    }
    if memory:
        environment["GBE_MEMORY_LIMIT"] = memory
    process = subprocess.Popen(
        [sys.executable, "-P", "-u", "-m", "gbe.engine.worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=environment,
    )
    dbt = Dbt(process)
    try:
        yield dbt
    finally:
        dbt.stop()
