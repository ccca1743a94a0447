"""The results folder: one writer at a time, which replaces only what gbe wrote."""

import json
import os
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gbe.errors import GbeError
from gbe.paths import DATABASE_NAME
from gbe.store.move import Move


class ResultsFolder:
    """A results folder that this run alone is writing to."""

    def __init__(self, path: Path, names: list[str], inputs: list[Path]) -> None:
        self.path = path
        self._names = names
        self._inputs = [source for source in inputs if source.exists()]
        self._move = Move(path.absolute())
        self.work = self._move.work
        self._ledger = self._move.home / "files.json"
        self._checksums: dict[tuple[int, ...], int] = {}

    def check(self) -> None:
        """Refuse if a result would replace an input, or a file that gbe did not write."""
        for target in (self.path / name for name in self._names):
            if self._is_input(target):
                reason = "it is an input"
            elif os.path.lexists(target) and not self._is_own(target):
                reason = "gbe did not write it, or it has been changed or used as an input since"
            else:
                continue
            raise GbeError(
                f"{target} would be overwritten, but {reason}.",
                "Move it, or choose another folder with --out.",
            )

    def publish(self) -> None:
        """Move the new files in. With a new database, earlier exports of any kind go."""
        self.check()
        ledger = self._read_ledger()
        has_database = (self.work / DATABASE_NAME).exists()
        replaced = [*ledger] if has_database else self._names
        earlier = [name for name in replaced if self._is_own(self.path / name)]
        new = [name for name in self._names if (self.work / name).exists()]

        # The ledger knows the files of both runs, because the move may yet be undone.
        for name in replaced:
            ledger[name] = [self._checksum(self.path / name)] if name in earlier else []
        for name in new:
            ledger.setdefault(name, []).append(self._checksum(self.work / name))
        draft = self.work / self._ledger.name
        draft.write_text(json.dumps({k: v for k, v in ledger.items() if v}), encoding="utf-8")
        draft.replace(self._ledger)
        try:
            self._move.make(earlier, [*new, DATABASE_NAME] if has_database else new)
        except OSError as error:
            raise GbeError(
                f"Cannot replace {self.path / Path(error.filename or '').name}: {error.strerror}.",
                "If another program has it open, close it there. The earlier results are kept.",
            ) from error
        finally:
            self._move.settle()

    def _is_input(self, target: Path) -> bool:
        return target.exists() and any(map(target.samefile, self._inputs))

    def _is_own(self, target: Path) -> bool:
        """Whether gbe wrote the file as it is. Once read as an input, it is the user's."""
        if not target.is_file() or self._is_input(target):
            return False
        return self._checksum(target) in self._read_ledger().get(target.name, [])

    def _read_ledger(self) -> dict[str, list[int]]:
        try:
            ledger = dict(json.loads(self._ledger.read_text(encoding="utf-8")))
        except (FileNotFoundError, ValueError):
            return {}
        return {name: sums for name, sums in ledger.items() if name == Path(name).name}

    def _checksum(self, path: Path) -> int:
        """Read a file only once, unless it changes."""
        status = path.stat()
        version = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        if version not in self._checksums:
            checksum = 0
            with path.open("rb") as file:
                while block := file.read(1 << 20):
                    checksum = zlib.crc32(block, checksum)
            self._checksums[version] = checksum
        return self._checksums[version]


@contextmanager
def claim(
    path: Path, names: list[str], inputs: list[Path], on_wait: Callable[[str], None]
) -> Iterator[ResultsFolder]:
    """Lock the folder for writing `names`, with a work area that goes away however the run ends."""
    from filelock import FileLock, Timeout

    move = Move(path.absolute())
    move.home.mkdir(parents=True, exist_ok=True)
    lock = FileLock(move.home / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        on_wait(f"Waiting for another gbe run in {path} to finish.")
        lock.acquire()
    try:
        move.settle()
        shutil.rmtree(move.work, ignore_errors=True)
        move.work.mkdir()
        yield ResultsFolder(path, names, inputs)
    finally:
        shutil.rmtree(move.work, ignore_errors=True)
        lock.release()


def settle(path: Path) -> None:
    """Put right what a killed run left half moved, unless a run is at work or we may not write."""
    move = Move(path)
    if move.is_unsettled:
        from filelock import FileLock  # Too slow an import for every look-up.

        with suppress(OSError), FileLock(move.home / "lock", blocking=False):
            move.settle()
            shutil.rmtree(move.work, ignore_errors=True)
