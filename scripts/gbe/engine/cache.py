"""What dbt made of the project, kept in the user's cache folder. A run works without it."""

import hashlib
import os
import pickle
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from gbe.paths import PACKAGE, PROJECT

LIBRARIES = ["dbt-core", "dbt-adapters", "dbt-common", "dbt-duckdb", "jinja2"]
MAX_FILES = 40


class Cache:
    """The entries for this project's files and these versions of the libraries."""

    def __init__(self) -> None:
        self._folder = user_cache_path("gbe", appauthor=False)
        digest = hashlib.sha256(" ".join([sys.version, *map(version, LIBRARIES)]).encode())
        for root, pattern in [
            (PROJECT, "*.yml"),
            (PROJECT, "models/**/*.*"),
            (PROJECT, "macros/**/*.*"),
            (PACKAGE, "engine/*.py"),
        ]:
            for file in sorted(root.glob(pattern)):
                digest.update(bytes(file.relative_to(root)) + b"\0" + file.read_bytes())
        self._key = digest.hexdigest()

    def read(self, name: str) -> Any:
        """Return the entry, or None if it is absent, damaged or not this user's own."""
        with suppress(Exception), self._path(name).open("rb") as file:
            # Loading a pickle runs code.
            if sys.platform == "win32" or os.fstat(file.fileno()).st_uid == os.getuid():
                return pickle.load(file)
        return None

    def write(self, name: str, value: object) -> None:
        """Store the entry in one step, so that runs side by side never see half of it."""
        draft = self._path(f"{name}-{os.getpid()}")
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            draft.write_bytes(pickle.dumps(value))
            draft.replace(self._path(name))
            files = sorted(self._folder.glob("*.pickle"), key=lambda file: file.stat().st_mtime)
            for file in files[:-MAX_FILES]:
                file.unlink()

    def _path(self, name: str) -> Path:
        return self._folder / f"{hashlib.sha256((self._key + name).encode()).hexdigest()}.pickle"
