"""Moves a run's files into the results folder so that it never holds files of two runs.

    1. The earlier files go aside, to .gbe/earlier.
    2. The new ones go from .gbe/work to .gbe/incoming in a single step.
    3. The new database, if there is one, replaces the earlier one in a single step.
    4. The other new files move in.

`settle` reads from the folders how far a move got. Before step 3 it goes back, and after it on.
"""

import os
import shutil
from pathlib import Path

from gbe.paths import DATABASE_NAME


class Move:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.home = folder / ".gbe"
        self.work = self.home / "work"
        self._earlier = self.home / "earlier"
        self._incoming = self.home / "incoming"

    @property
    def is_unsettled(self) -> bool:
        return self._earlier.exists() or self._incoming.exists()

    def make(self, earlier_names: list[str], new_names: list[str]) -> None:
        """Swap the files. Whether that succeeds or not, call `settle` next."""
        ready = self.work / "ready"
        ready.mkdir()
        for name in new_names:
            (self.work / name).replace(ready / name)
        self._earlier.mkdir()
        for name in earlier_names:
            (self.folder / name).replace(self._earlier / name)
        ready.replace(self._incoming)
        if DATABASE_NAME in new_names:
            (self._incoming / DATABASE_NAME).replace(self.folder / DATABASE_NAME)

    def settle(self) -> None:
        """Finish or undo a move. This can itself be interrupted and begun again."""
        if (self._incoming / DATABASE_NAME).exists():
            # In one step, or else the database might be deleted first, as if it had moved in.
            self.work.mkdir(exist_ok=True)
            self._incoming.replace(self.work / "ready")
        is_decided = self._incoming.exists()
        if is_decided and self._earlier.exists():
            shutil.rmtree(self._earlier)
        source = self._incoming if is_decided else self._earlier
        if source.exists():
            for file in sorted(source.iterdir()):
                if not os.path.lexists(self.folder / file.name):  # Else the user has put it there.
                    file.replace(self.folder / file.name)
            shutil.rmtree(source)
