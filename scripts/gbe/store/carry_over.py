"""Keeps what users added to the last database when a run replaces it."""

import os
import shutil
from itertools import count
from pathlib import Path

from gbe.errors import GbeError
from gbe.paths import PROJECT
from gbe.store.database import (
    LockedError,
    Record,
    connect,
    query,
    quoted,
    read_datasets,
    unbuilt_marts,
)


def check_replaceable(old: Path, work: Path) -> None:
    """Refuse to replace a database that gbe did not write."""
    if old.exists():
        _inspect(old, work)


def carry_over(old: Path, new: Path) -> list[str]:
    """Copy the users' own tables, views and macros from `old` to `new`. Return notes for them."""
    if not old.exists():
        return []
    theirs, ours, is_open = _inspect(old, new.parent)
    notes = []
    if theirs:
        with connect(new) as connection:
            taken = {entry["name"] for entry in query(connection, "catalog")}
        snapshot = _snapshot(old, new.parent)
        with connect(snapshot, read_only=False) as connection:
            for entry in ours:
                connection.execute(f"drop {entry['kind']} {entry['name']}")
            for entry in theirs:
                if entry["is_relation"] and (name := entry["name"]) in taken:
                    used = {other["name"] for other in theirs}
                    free = next(f"{name}_{n}" for n in count(1) if f"{name}_{n}" not in used)
                    connection.execute(f"alter {entry['kind']} {name} rename to {free}")
                    notes.append(f"The earlier {name} is now {free}: gbe needs that name.")
            connection.execute(f"attach {quoted(new)} as fresh; copy from database gbe to fresh")
    if is_open:
        # Whatever is typed into that session from now on goes to the old file, so keep it.
        names = (old.with_name(f"gbe.earlier-{number}.duckdb") for number in count(1))
        earlier = next(name for name in names if not name.exists())
        os.link(old, earlier)
        notes.append(
            f"{old} is open in another program, which keeps showing the earlier results. "
            f"Close it there. What you add before you do is kept in {earlier}."
        )
    return notes


def _inspect(old: Path, work: Path) -> tuple[list[Record], list[Record], bool]:
    """Return the users' entries, gbe's own, and whether another program has the file open."""
    try:
        try:
            return *_split_catalog(old, old), False
        except LockedError:
            return *_split_catalog(_snapshot(old, work), old), True
    except GbeError as error:
        raise GbeError(
            " ".join(error.args) if ".wal" in error.args[0] else error.args[0],
            "gbe will not overwrite it. Move it, or choose another folder with --out.",
        ) from error


def _split_catalog(path: Path, shown_as: Path) -> tuple[list[Record], list[Record]]:
    with connect(path) as connection:
        entries = query(connection, "catalog")
        names = {entry["name"] for entry in entries}
        # dbt may have got no further than the seeds or the checks.
        is_begun = not names or bool(names & {"critic_ratings", "stg_datasets"})
        is_unfinished = is_begun and "datasets" not in names
        datasets = [] if is_unfinished else read_datasets(connection, shown_as)
    models = {file.stem for file in (PROJECT / "models").rglob("*.sql")} - unbuilt_marts(datasets)
    ours = [entry for entry in entries if entry["is_relation"] and entry["name"] in models]
    return [entry for entry in entries if entry not in ours], ours


def _snapshot(old: Path, work: Path) -> Path:
    """Copy the database with its write-ahead log. A copy can be opened while the file is locked."""
    copy = work / "snapshot.duckdb"
    for suffix in ("", ".wal"):
        Path(f"{copy}{suffix}").unlink(missing_ok=True)
        if Path(f"{old}{suffix}").exists():
            shutil.copyfile(f"{old}{suffix}", f"{copy}{suffix}")
    return copy
