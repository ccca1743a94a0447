"""Parquet files, with the column names as the first row."""

import glob
from collections.abc import Iterator
from pathlib import Path

import duckdb

from gbe.errors import GbeError
from gbe.reading.source import SAMPLE_ROWS, Row, Source
from gbe.store.database import quoted


class ParquetFile(Source):
    is_large = True
    line_word = "row"

    def rows(self) -> Iterator[Row]:
        return self.rows_holding([])

    def rows_holding(self, texts: list[str]) -> Iterator[Row]:
        path = quoted(glob.escape(str(self.path.absolute())))
        table = f"read_parquet({path}, hive_partitioning = false)"
        holds = "".join(f" and contains(concat(*columns(*)), {quoted(text)})" for text in texts)
        try:
            with duckdb.connect() as connection:
                yield self.make_row(0, connection.sql(f"from {table}").columns)
                cursor = connection.execute(
                    "select coalesce(columns(*)::varchar, ''), file_row_number "
                    f"from {table} where true{holds}"
                )
                while batch := cursor.fetchmany(SAMPLE_ROWS):
                    for *cells, number in batch:
                        yield self.make_row(int(number) + 1, cells)
        except duckdb.Error as error:
            reason = str(error).splitlines()[0]
            raise GbeError(f"{self.path} is a damaged Parquet file: {reason}") from error

    def direct_entry(self, first_line: int, scratch: Path) -> dict[str, object]:
        return {"file": str(self.path.absolute()), "format": "parquet"}
