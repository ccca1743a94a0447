"""Parquet files. DuckDB turns JSON and tables in memory into one."""

import glob
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from gbe.errors import GbeError
from gbe.reading.find.source import MAX_CELLS, SAMPLE_CELLS, Entry, Row, Source
from gbe.store.database import quoted

LARGE_ROWS = 50_000
BATCH_ROWS = 2_000
JSON_ADVICE = "gbe reads flat records, as in JSON Lines with one rating to a line."


class ParquetFile(Source):
    has_names = is_direct = True

    def __init__(self, name: object, path: Path, header: list[str] | None = None) -> None:
        super().__init__(name)
        self.path = path.absolute()
        self._table = f"read_parquet({_literal(path)}, hive_partitioning = false)"
        self._connection = _connect()
        with _reading(name):
            table = self._connection.sql(f"from {self._table}")
            self._header = header or table.columns
            self._is_real = [kind.id in ("float", "double", "decimal") for kind in table.types]
            [(self._height,)] = table.count("*").fetchall()
        self.is_large = self._height > LARGE_ROWS

    def rows(self, holding: str = "") -> Iterator[Row]:
        yield Row(0, list(self._header))
        holds = f"contains(concat(*columns(*)), {quoted(holding)})"
        yield from self._select(holds if holding else "true")

    def excerpts(self, width: int) -> list[Row]:
        count = SAMPLE_CELLS // width // 2
        starts = (self._height // 2, self._height - count)
        spans = [f"file_row_number between {start} and {start + count}" for start in starts]
        return [row for span in spans for row in self._select(span)]

    def direct_entry(self, first_line: int) -> Entry:
        return {"file": str(self.path), "format": "parquet"}

    def _select(self, where: str) -> Iterator[Row]:
        spelt = f"if({self._is_real}[n], regexp_replace(cell, '[.]0*$|^-?nan$', ''), cell)"
        with _reading(self.name):
            cursor = self._connection.execute(
                f"select line, to_json(apply(cells, lambda cell, n: coalesce({spelt}, ''))) from ("
                "select file_row_number + 1 as line, [unpack(columns(*)::varchar)] as cells "
                f"from {self._table} where {where})"
            )
            while batch := cursor.fetchmany(BATCH_ROWS):
                yield from (Row(line, json.loads(text)) for line, text in batch)


def from_json(path: Path, compression: str, copy: Path) -> ParquetFile:
    file = f"read_json({_literal(path)}, compression = '{compression}', hive_partitioning = false"
    with _reading(path, JSON_ADVICE), _connect() as connection:
        keys = "sample_size = -1, maximum_depth = 1, map_inference_threshold = -1"
        names = connection.sql(f"from {file}, {keys}, field_appearance_threshold = 0)").columns
        types = ", ".join(f"{quoted(name)}: 'varchar'" for name in names)
        connection.sql(f"from {file}, columns = {{{types}}})").write_parquet(str(copy))
    source = ParquetFile(path, copy)
    if any(cell.startswith("{") for row in source.load(may_sample=True)[0] for cell in row.cells):
        source.remark = f"the nested values. {JSON_ADVICE}"
    return source


def from_frame(frame: Any, name: str, copy: Path) -> ParquetFile:
    index = None
    if hasattr(frame, "reset_index"):  # pandas, whose index may name the rows.
        frame = frame.to_frame() if frame.ndim == 1 else frame
        labels = list(frame.columns.get_level_values(-1))
        if any(frame.index.names) or frame.size <= MAX_CELLS:
            index = frame.index.to_frame(index=False)
            labels[:0] = frame.index.names
        header: list[str] | None = [as_text("" if label is None else label) for label in labels]
        frame = frame.set_axis([f"c{place}" for place in range(frame.shape[1])], axis=1)
    elif hasattr(frame := getattr(frame, "collect", lambda: frame)(), "__arrow_c_stream__"):
        header = getattr(frame, "column_names", None) or getattr(frame, "columns", None)
        frame = frame.__arrow_c_stream__()  # Polars then needs no pyarrow.
    else:
        kind = type(frame).__name__
        raise GbeError(f"{name} is a {kind}. Give a path, or a pandas, Polars or Arrow table.")
    with _reading(name), _connect() as connection:
        connection.register("frame", frame)
        if index is not None:
            connection.register("names", index)
        table = "frame" if index is None else "names positional join frame"
        connection.sql(f"from {table}").write_parquet(str(copy))
    return ParquetFile(name, copy, header)


def as_text(value: object) -> str:
    """1917 is often stored as 1917.0."""
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _literal(path: Path) -> str:
    return quoted(glob.escape(str(path.absolute())))


def _connect() -> duckdb.DuckDBPyConnection:
    return duckdb.connect(config={"temp_directory": ""}).execute("set enable_progress_bar = false")


@contextmanager
def _reading(name: object, *advice: str) -> Iterator[None]:
    try:
        yield
    except duckdb.Error as error:
        raise GbeError(f"Cannot read {name}: {str(error).splitlines()[0]}", *advice) from error
