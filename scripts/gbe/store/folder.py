"""Builds results aside and moves them into the results folder only when all are whole."""

import json
import os
import shutil
import signal
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

from filelock import FileLock, Timeout

from gbe.errors import GbeError

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class ResultsFolder:
    """A results folder that this process alone is writing to."""

    def __init__(self, path: Path, names: list[str]) -> None:
        self.path = path
        self.names = names
        self.work = path.absolute() / ".gbe" / "work"
        self._ledger = self.work.parent / "files.json"

    def check(self, inputs: Iterable[Path] = ()) -> None:
        """Refuse if a result would replace an input, or a file that gbe did not write."""
        ledger = self._read_ledger()
        sources = [source for source in inputs if source.exists()]
        for target in (self.path / name for name in self.names):
            if not os.path.lexists(target):
                continue
            if target.exists() and any(map(target.samefile, sources)):
                reason = "it is an input"
            elif not target.is_file() or _fingerprint(target) not in ledger.get(target.name, []):
                reason = "gbe did not write it, or it was changed since"
            else:
                continue
            raise GbeError(
                f"{target} would be overwritten, but {reason}.",
                "Move it, or choose another folder with --out.",
            )

    def publish(self, *others: str) -> None:
        """Move the new files in, and remove earlier results that this run has no file for."""
        self.check()
        ledger = self._read_ledger()
        new = [name for name in self.names if (self.work / name).exists()]
        for name in new:
            # The last fingerprint stays too, in case the process is killed before the move.
            current = [_fingerprint(self.path / name)] if (self.path / name).exists() else []
            ledger[name] = [*current, _fingerprint(self.work / name)]
        (self.work / "files.json").write_text(json.dumps(ledger), encoding="utf-8")

        for stop_signal in STOP_SIGNALS:
            signal.signal(stop_signal, signal.SIG_IGN)
        (self.work / "files.json").replace(self._ledger)
        for name in [*others, *self.names]:
            if (self.work / name).exists():
                (self.work / name).replace(self.path / name)
            else:
                (self.path / name).unlink(missing_ok=True)

    def remove_own(self, names: list[str]) -> None:
        """Remove those of the files that gbe wrote and that are unchanged."""
        ledger = self._read_ledger()
        for target in (self.path / name for name in names):
            if target.is_file() and _fingerprint(target) in ledger.get(target.name, []):
                target.unlink()

    def _read_ledger(self) -> dict[str, list[int]]:
        try:
            return dict(json.loads(self._ledger.read_text(encoding="utf-8")))
        except (FileNotFoundError, ValueError):
            return {}


@contextmanager
def claim(path: Path, names: list[str]) -> Iterator[ResultsFolder]:
    """Lock the folder and give it an empty work area, which goes away however the run ends."""
    folder = ResultsFolder(path, names)
    folder.work.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder.work.parent / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print(f"Waiting for another gbe run in {path} to finish.", file=sys.stderr)
        lock.acquire()

    def stop(number: int, _frame: FrameType | None) -> None:
        # dbt's worker thread may be minutes from the end of a query, so do not wait for it.
        shutil.rmtree(folder.work, ignore_errors=True)
        show_cursor = "\x1b[?25h" if sys.stderr.isatty() else ""
        os.write(2, f"{show_cursor}\nStopped. The earlier results are unchanged.\n".encode())
        os._exit(128 + number)

    handlers = {number: signal.signal(number, stop) for number in STOP_SIGNALS}
    try:
        shutil.rmtree(folder.work, ignore_errors=True)
        folder.work.mkdir()
        yield folder
    finally:
        shutil.rmtree(folder.work, ignore_errors=True)
        lock.release()
        for number, handler in handlers.items():
            signal.signal(number, handler)


def _fingerprint(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum
