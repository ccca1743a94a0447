"""Keeps what users added to the last database when a run replaces it."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

import duckdb

from gbe import registry
from gbe.errors import GbeError
from gbe.store import format_1
from gbe.store.database import (
    CATALOG,
    Connection,
    LockedError,
    Record,
    connect,
    fetch,
    identifier,
    query,
    quoted,
    read_datasets,
)

RETRY_SECONDS = 0.2
# The one object of ours that is not a model, by its address in catalog.sql.
LIST_MACRO = "main.recommend_for macro table"


def check_replaceable(old: Path) -> None:
    """Refuse to replace a database that gbe did not write, or that is open for writing."""
    if old.exists():
        with _held(old):
            pass
    elif _log(old).exists():
        raise GbeError(
            f"{_log(old)} holds changes to a database that is not there.",
            "Put it beside that database, or delete it.",
        )


@contextmanager
def carried_over(old: Path, new: Path, on_wait: Callable[[str], None]) -> Iterator[list[str]]:
    """Add the users' objects to `new`, and keep writers out of `old` until the block ends.

    Yields notes for the user.
    """
    with ExitStack() as stack:
        theirs, ours = _hold_when_free(stack, old, on_wait) if old.exists() else ([], [])
        notes = []
        if theirs:
            copy = new.with_name("earlier.duckdb")
            with copy.open("wb") as target:
                # Closing any handle on a file drops the process's lock on it, so this stays open.
                shutil.copyfileobj(stack.enter_context(old.open("rb")), target)
            notes = _merge(copy, new, theirs, ours)
        if sys.platform == "win32":
            stack.close()  # There, a file cannot be replaced while anyone has it open.
        yield notes


def _hold_when_free(
    stack: ExitStack, old: Path, on_wait: Callable[[str], None]
) -> tuple[list[Record], list[Record]]:
    is_announced = False
    while True:
        try:
            return stack.enter_context(_held(old))
        except LockedError as error:
            if not is_announced:
                on_wait(f"{' '.join(error.args)} Waiting until it is.")
            is_announced = True
            time.sleep(RETRY_SECONDS)


@contextmanager
def _held(old: Path) -> Iterator[tuple[list[Record], list[Record]]]:
    """Hold the database open for reading, whole in one file. Yield their entries, and ours."""
    with ExitStack() as stack:
        try:
            connection = stack.enter_context(connect(old))
            entries = _split_catalog(connection, old)
            if _log(old).exists():
                stack.close()
                _fold_in_log(old)
                entries = _split_catalog(stack.enter_context(connect(old)), old)
        except LockedError:
            raise
        except GbeError as error:
            advice = "gbe will not overwrite it. Move it, or choose another folder with --out."
            raise GbeError(error.args[0], advice) from error
        if _log(old).exists():
            raise LockedError(
                f"{old} is being written to by another program.", "It must be closed."
            )
        yield entries


def _log(database: Path) -> Path:
    return Path(f"{database}.wal")


def _fold_in_log(old: Path) -> None:
    """Write what a killed writer committed into the file, so that no log has to move with it."""
    try:
        with connect(old, read_only=False) as writer:
            writer.execute("checkpoint")
    except LockedError as error:
        raise LockedError(
            f"{old} has changes in {_log(old).name} that cannot be saved while it is open.",
            "It must be closed everywhere, this once even where it is read-only.",
        ) from error


def _split_catalog(connection: Connection, path: Path) -> tuple[list[Record], list[Record]]:
    entries = query(connection, "catalog")
    addresses = {entry["address"] for entry in entries}
    current = _in_main(registry.model_names()) | {LIST_MACRO}
    # dbt may have got no further than the seeds or the checks.
    is_begun = not entries or addresses & _in_main({"critic_ratings", "stg_datasets"})
    if is_begun and "main.datasets" not in addresses:
        own = current | _in_main(registry.format_1_relations())
    elif any(map(format_1.wrote, datasets := read_datasets(connection, path))):
        own = _in_main(registry.format_1_relations() - format_1.unbuilt_marts(datasets))
    else:
        own = current
    ours = [entry for entry in entries if entry["address"] in own]
    return [entry for entry in entries if entry not in ours], ours


def _in_main(relations: set[str]) -> set[str]:
    return {f"main.{name}" for name in relations}


def _merge(copy: Path, new: Path, theirs: list[Record], ours: list[Record]) -> list[str]:
    """Make `new` hold the users' objects too, from a copy of the earlier database."""
    with connect(new) as connection:
        needed = {entry["address"] for entry in query(connection, "catalog")}
    with connect(copy, read_only=False) as connection:
        for entry in ours:
            connection.execute(f"drop {entry['kind']} {identifier(entry['name'])}")
        taken = {entry["name"] for entry in theirs}
        notes = [_rename(connection, one, taken) for one in theirs if one["address"] in needed]
        connection.execute(f"attach {quoted(new)} as fresh")
        if _copies_whole(connection):
            connection.execute("checkpoint fresh")
            return notes
        # The other way always works, but keeps the earlier file's size and storage format.
        connection.execute(f"copy from database fresh to {CATALOG}; checkpoint {CATALOG}")
        [file] = fetch(connection, f"from duckdb_databases() where database_name = '{CATALOG}'")
        if not file["tags"]["storage_version"].startswith("v1."):
            notes.append(
                "To keep your own tables, the database stays in a format that needs DuckDB 2."
            )
    copy.replace(new)
    return notes


def _copies_whole(connection: Connection) -> bool:
    """DuckDB cannot copy all that it can store, such as a table with a foreign key to itself."""
    try:
        connection.execute(f"begin; copy from database {CATALOG} to fresh")
    except duckdb.Error:
        connection.execute("rollback")
        return False
    connection.execute("commit")
    return True


def _rename(connection: Connection, entry: Record, taken: set[str]) -> str:
    name = entry["name"]
    free = next(f"{name}_{n}" for n in count(1) if f"{name}_{n}" not in taken)
    try:
        connection.execute(f"alter {entry['kind']} {name} rename to {free}")
    except duckdb.Error as error:
        raise GbeError(
            f"gbe needs the name of your {entry['kind']} {name}, and DuckDB cannot rename it.",
            "Give it another name, or choose another folder with --out. Nothing was replaced.",
        ) from error
    return f"The earlier {name} is now {free}: gbe needs that name."
