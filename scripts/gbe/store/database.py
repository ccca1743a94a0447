"""Opens a gbe database and runs the package's read-only queries on it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import duckdb

from gbe.errors import GbeError
from gbe.paths import PACKAGE
from gbe.store import format_1
from gbe.words import some

Connection = duckdb.DuckDBPyConnection
Relation = duckdb.DuckDBPyRelation
Record = dict[str, Any]
FORMAT_VERSION = 2
CATALOG = "gbe"
BUILD_ALL = "dbt has built only some of gbe's models. Run `dbt build` with no --select."


class LockedError(GbeError):
    """Another connection has the database open in a way that shuts this one out."""


class Sql(str):
    """Text that is SQL already, and is not to be quoted."""


def quoted(text: object) -> str:
    return "'" + str(text).replace("'", "''").replace("\0", "' || chr(0) || '") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def fetch(connection: Connection, sql: str) -> list[Record]:
    return records(connection.execute(sql))


def records(rows: Connection | Relation) -> list[Record]:
    names = [column[0] for column in rows.description]
    return [dict(zip(names, row, strict=True)) for row in rows.fetchall()]


def statement(name: str, /, **values: object) -> Sql:
    """Return FOLDER/sql/NAME.sql, named "folder/name", with each {value} as a text literal.

    Bound parameters would make DuckDB import NumPy and pandas, which triples a look-up's time.
    """
    literals = {
        k: value if isinstance(value, Sql) else quoted(value) for k, value in values.items()
    }
    return Sql(_sql_file(name).format_map(literals))


def query(connection: Connection, name: str, /, **values: object) -> list[Record]:
    return fetch(connection, statement(name, **values))


@contextmanager
def connect(
    path: Path, *, read_only: bool = True, memory: str | None = None
) -> Iterator[Connection]:
    """Open any DuckDB file for a while, and turn DuckDB's errors into messages."""
    with database_errors(path), open_database(path, read_only=read_only, memory=memory) as opened:
        yield opened


def open_database(path: Path, *, read_only: bool = True, memory: str | None = None) -> Connection:
    if not path.is_file():
        raise GbeError(
            f"There is no database at {path}.",
            "Make one with `gbe run FILE` or `dbt build`, or name another with --db.",
        )
    connection = duckdb.connect(
        config={
            "memory_limit": memory or os.environ.get("GBE_MEMORY_LIMIT", "80%"),
            "temp_directory": str(_spill_folder(path)),
            "autoinstall_known_extensions": False,
        }
    )
    mode = "read_only" if read_only else "read_write"
    connection.execute(f"attach {quoted(path.absolute())} as {CATALOG} (type duckdb, {mode})")
    return _enter(connection, "main")


def another(connection: Connection, schema: str) -> Connection:
    """Return a connection to the same database, for one more thread or for another schema."""
    return _enter(connection.cursor(), schema)


@contextmanager
def database_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except duckdb.Error as error:
        signs = ["set lock on file", "used by another process", "file handle conflict"]
        if any(sign in str(error) for sign in signs):
            raise LockedError(
                f"{path} is open in another program or connection.",
                "It must be closed there, or opened with `duckdb -readonly`.",
            ) from error
        advice = [BUILD_ALL] if isinstance(error, duckdb.CatalogException) else []
        raise GbeError(f"Cannot use {path}: {str(error).splitlines()[0]}", *advice) from error


def find_schema(connection: Connection, path: Path, wanted: str | None) -> str:
    """Name the schema that holds the marts: the wanted one, or else main, or else the only one."""
    schemas = [row["schema_name"] for row in query(connection, "schemas")]
    preferred = [schema for schema in schemas if schema.lower() == (wanted or "main").lower()]
    if preferred or (len(schemas) == 1 and not wanted):
        return str((preferred or schemas)[0])
    if schemas:
        raise GbeError(
            f"{path} holds gbe results in: {some(schemas, 20)}.", "Choose with --schema."
        )
    raise _no_results(path)


def restore_name(connection: Connection, schema: str) -> None:
    """Call the database what dbt called it, whatever its file is called now."""
    for built_as in query(connection, "macro_catalog", schema=schema):
        if built_as["name"] not in ("", CATALOG):
            rename = f"alter database {CATALOG} set alias to {built_as['name']}"
            connection.execute(f"use memory; {rename}")
            _enter(connection, schema)


def read_datasets(connection: Connection, path: Path) -> list[Record]:
    """Return the `datasets` mart, with the same columns whichever format the database has."""
    try:
        datasets = fetch(connection, "select *, format_version from datasets order by dataset")
    except (duckdb.CatalogException, duckdb.BinderException) as error:
        raise _no_results(path) from error
    if any(dataset["format_version"] > FORMAT_VERSION for dataset in datasets):
        raise GbeError(f"{path} was written by a later version of gbe.", "Upgrade gbe to read it.")
    for dataset in filter(format_1.wrote, datasets):
        folds = f"dataset = {quoted(dataset['dataset'])} and split = 'cross_validation'"
        is_cross_validated = bool(fetch(connection, f"from rmse where {folds}"))
        dataset |= format_1.added_columns(dataset, is_cross_validated)
    return datasets


def _enter(connection: Connection, schema: str) -> Connection:
    [file] = fetch(connection, "select database_name from duckdb_databases() where path != ''")
    place = f"{identifier(file['database_name'])}.{identifier(schema)}"
    connection.execute(f"set enable_progress_bar = false; use {place}")
    return connection


def _spill_folder(path: Path) -> Path:
    """Name a folder beside the database. DuckDB makes it when a query outgrows the memory."""
    parent = path.absolute().parent
    if not os.access(parent, os.W_OK):
        import tempfile

        parent = Path(tempfile.gettempdir())
    return parent / f"{path.name}.{os.urandom(4).hex()}.tmp"


def _no_results(path: Path) -> GbeError:
    return GbeError(
        f"{path} holds no gbe results.", "Build them with `gbe run FILE` or `dbt build`."
    )


@cache
def _sql_file(name: str) -> str:
    folder, _, stem = name.rpartition("/")
    return (PACKAGE / (folder or "store") / "sql" / f"{stem}.sql").read_text(encoding="utf-8")
