"""Opens a gbe database and runs the package's read-only queries on it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from gbe.errors import GbeError
from gbe.paths import PACKAGE
from gbe.store import format_1

Connection = duckdb.DuckDBPyConnection
Record = dict[str, Any]
FORMAT_VERSION = 2


class LockedError(GbeError):
    """Another program has the database open for writing."""


def quoted(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def fetch(connection: Connection, sql: str) -> list[Record]:
    cursor = connection.execute(sql)
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]


def query(connection: Connection, name: str, /, **values: object) -> list[Record]:
    """Run FOLDER/sql/NAME.sql, named "folder/name", with each {value} filled in as a text literal.

    Bound parameters would make DuckDB import NumPy and pandas, which triples a look-up's time.
    """
    folder, _, stem = name.rpartition("/")
    sql = (PACKAGE / (folder or "store") / "sql" / f"{stem}.sql").read_text(encoding="utf-8")
    return fetch(connection, sql.format_map({key: quoted(value) for key, value in values.items()}))


@contextmanager
def connect(path: Path, *, read_only: bool = True) -> Iterator[Connection]:
    """Open any DuckDB file, and turn DuckDB's errors into messages."""
    if not path.is_file():
        raise GbeError(
            f"There is no database at {path}.",
            "Make one with `gbe run FILE` or `dbt build`, or name another with --db.",
        )
    limit = os.environ.get("GBE_MEMORY_LIMIT", "80%")
    try:
        with duckdb.connect(config={"memory_limit": limit}) as connection:
            mode = "read_only" if read_only else "read_write"
            connection.execute(
                "set enable_progress_bar = false; "
                f"attach {quoted(path.absolute())} as gbe (type duckdb, {mode}); use gbe"
            )
            yield connection
    except duckdb.Error as error:
        if "set lock on file" in str(error) or "used by another process" in str(error):
            raise LockedError(
                f"{path} is open in another program.",
                "Close it there, or open it with `duckdb -readonly`, and try again.",
            ) from error
        if "WAL does not match" in str(error):
            raise GbeError(
                f"{path}.wal comes from a session that has the earlier results open.",
                "Close that session. If it has ended, rename the file after the newest earlier "
                "database, as in gbe.earlier-1.duckdb.wal.",
            ) from error
        raise GbeError(f"Cannot use {path}: {str(error).splitlines()[0]}") from error


def read_datasets(connection: Connection, path: Path) -> list[Record]:
    """Return the `datasets` mart, which also proves that gbe wrote this database."""
    try:
        datasets = fetch(connection, "select *, format_version from datasets order by dataset")
    except (duckdb.CatalogException, duckdb.BinderException) as error:
        raise GbeError(
            f"{path} holds no gbe results in its schema main.",
            "Build them with `gbe run FILE` or `dbt build`.",
        ) from error
    if any(dataset["format_version"] > FORMAT_VERSION for dataset in datasets):
        raise GbeError(f"{path} was written by a later version of gbe.", "Upgrade gbe to read it.")
    for dataset in datasets:
        if dataset["format_version"] == 1:
            folds = f"dataset = {quoted(dataset['dataset'])} and split = 'cross_validation'"
            is_cross_validated = bool(fetch(connection, f"from rmse where {folds}"))
            dataset |= format_1.added_columns(dataset, is_cross_validated)
    return datasets


def unbuilt_marts(datasets: list[Record]) -> set[str]:
    """Name the optional marts that the last run did not build. Such a table is not current."""
    is_compared = any(dataset["is_compared"] for dataset in datasets)
    has_neighbors = is_compared or any(dataset["method"] == "item_knn" for dataset in datasets)
    built = {"ranking_quality": is_compared, "item_neighbors": has_neighbors}
    return {name for name, is_built in built.items() if not is_built}
