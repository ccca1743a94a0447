"""Writes the files beside a database: the marts and the report."""

from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from gbe.report import REPORT_NAME, write_report
from gbe.store import export
from gbe.store.database import Connection, Record, another

INTERRUPT_SECONDS = 0.05


def names(file_format: str) -> list[str]:
    return [*export.file_names(file_format), REPORT_NAME]


def write(
    connection: Connection,
    schema: str,
    datasets: list[Record],
    folder: Path,
    file_format: str = "csv",
    max_rows: int | None = None,
) -> list[str]:
    """Export in a second thread while this one writes the report. Return notes for the user."""
    limit = export.MAX_ROWS if max_rows is None else max_rows
    with another(connection, schema) as second, ThreadPoolExecutor(1) as pool:
        exported = pool.submit(export.export_marts, second, datasets, folder, file_format, limit)
        try:
            write_report(connection, datasets, folder / REPORT_NAME)
            return exported.result()
        finally:
            while not exported.done():
                second.interrupt()
                wait([exported], INTERRUPT_SECONDS)
