"""The results of a run, and the questions that they answer."""

import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from gbe.api.listener import Listener
from gbe.errors import GbeError, plain_errors
from gbe.paths import DATABASE_NAME
from gbe.store import export, folder, lookup, marts
from gbe.store.database import (
    BUILD_ALL,
    Connection,
    Record,
    Relation,
    another,
    database_errors,
    find_schema,
    identifier,
    open_database,
    query,
    read_datasets,
    restore_name,
)
from gbe.store.names import identify
from gbe.values import listed

if TYPE_CHECKING:
    from gbe.summary import Summary


def load(path: str | PathLike[str] = "results", *, schema: str | None = None) -> "Results":
    """Open a results folder, or any DuckDB file that gbe's models were built into."""
    given = Path(path).expanduser()
    return Results(given / DATABASE_NAME if given.is_dir() else given, schema=schema)


class Results:
    """A database of results, held open for reading until `close` or the end of a `with` block.

    A user is an id, and an item an id or a title. `dataset` is needed only where several fit.
    """

    def __init__(
        self,
        database: Path,
        *,
        schema: str | None = None,
        memory: str | None = None,
        notes: Sequence[str] = (),
    ) -> None:
        self.database = database.absolute()
        self.notes = list(notes)
        self._threads = threading.local()
        with plain_errors(), database_errors(database):
            folder.settle(database.parent)
            self._root = open_database(database, memory=memory)
            self._opened_file = self._file()
            try:
                self._schema = find_schema(self._root, database, schema)
                if (database.name, self._schema) != (DATABASE_NAME, "main"):  # It takes 15 ms.
                    restore_name(self._root, self._schema)
                with self._connected() as connection:
                    self.datasets = read_datasets(connection, database)
            except BaseException:
                self.close()
                raise

    def predict(self, user: object, item: object, *, dataset: str | None = None) -> float:
        """Return the rating that the user would give the item, capped to the scale."""
        return float(self.explain(user, item, dataset=dataset)["prediction_capped"])

    def explain(self, user: object, item: object, *, dataset: str | None = None) -> Record:
        """Return a prediction with its parts: its row of `prediction_grid`."""
        with self._connected() as connection:
            found = identify(connection, self.datasets, dataset, [user], [item])
            return lookup.cell(connection, found.dataset, *found.users, *found.items)

    def recommend(
        self,
        *users: object,
        rated: Mapping[Any, object] | Iterable[object] | None = None,
        dataset: str | None = None,
    ) -> Relation:
        """List the best items for a user, for several together, or for a newcomer.

        `rated` maps a newcomer's items to ratings. For click data, a list of items will do.
        """
        if users and rated is not None:
            raise GbeError("Give either users, or the ratings of someone who is not in the data.")
        members = [member for user in users for member in listed(user)]
        pairs = _pairs(rated)
        with self._connected() as connection:
            found = identify(connection, self.datasets, dataset, members, [i for i, _ in pairs])
            match list(dict.fromkeys(found.users)):
                case []:
                    sql = lookup.newcomer(found.dataset, found.items, [r for _, r in pairs])
                case [user]:
                    sql = lookup.picks(found.dataset, user)
                case several:
                    sql = lookup.group(connection, found.dataset, several)
            return connection.sql(sql)

    def similar(self, item: object, *, dataset: str | None = None) -> Relation:
        """List the items that are most like this one."""
        with self._connected() as connection:
            found = identify(connection, self.datasets, dataset, items=[item])
            return connection.sql(lookup.similar(found.dataset, *found.items))

    def table(self, name: str) -> Relation:
        """Return a mart, such as "rmse" or "recommendations"."""
        if name not in (names := marts.present(self.datasets)):
            raise GbeError(f"These results have no '{name}'.", f"They have: {', '.join(names)}.")
        with self._connected() as connection:
            columns = map(identifier, marts.columns(connection, self.datasets, name))
            return connection.sql(f"select {', '.join(columns)} from {name}")

    def export(
        self,
        out: str | PathLike[str],
        format: str = "csv",
        max_rows: int | None = None,
        listener: Listener | None = None,
    ) -> list[str]:
        """Write the marts and the report to a folder. Return a note on each that is too large."""
        from gbe.api import files

        if format not in export.FORMATS:
            raise GbeError(f"--format is '{format}'. It must be {' or '.join(export.FORMATS)}.")
        path, on_wait = Path(out).expanduser(), (listener or Listener()).waiting
        with (
            self._connected() as connection,
            folder.claim(path, files.names(format), [self.database], on_wait) as target,
        ):
            target.check()
            if self._file() != self._opened_file and self.database.parent.samefile(path):
                raise GbeError(
                    f"A later run has replaced {self.database}.", "Load or export it again."
                )
            if stale := query(connection, "stale"):
                name = stale[0]["name"]
                raise GbeError(f"The tables of '{name}' come from different runs.", BUILD_ALL)
            notes = files.write(
                connection, self._schema, self.datasets, target.work, format, max_rows
            )
            target.publish()
        return notes

    def summaries(self) -> list["Summary"]:
        """Return what the command shows after a run, for each data set."""
        from gbe.summary import summarize

        with self._connected() as connection:
            return [summarize(connection, dataset) for dataset in self.datasets]

    def close(self) -> None:
        """Let go of the database, so that another connection can write to it."""
        self._root.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        runs = ", ".join(f"{row['dataset']} by {row['method']}" for row in self.datasets)
        return f"<gbe.Results of {runs} in {self.database}>"

    def _repr_html_(self) -> str:
        return "".join(summary.html() for summary in self.summaries())

    def _file(self) -> int:
        return self.database.stat().st_ino

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        """Give each thread one connection, on which its relations can be joined."""
        with plain_errors(), database_errors(self.database):
            if not hasattr(self._threads, "connection"):
                self._threads.connection = another(self._root, self._schema)
            yield self._threads.connection


def _pairs(rated: Any) -> list[tuple[object, object]]:
    """Take a mapping, or a sequence of (item, rating) pairs or of items alone."""
    if hasattr(rated, "items"):
        return list(rated.items())
    entries = [] if rated is None else listed(rated)
    pairs = [tuple(one) if isinstance(one, tuple | list) else (one, None) for one in entries]
    if any(len(pair) != 2 for pair in pairs):
        raise GbeError("rated takes items, or pairs of an item and its rating.")
    return [(item, rating) for item, rating in pairs]
