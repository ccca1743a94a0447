"""Picks the reader for a file."""

from pathlib import Path

from gbe.errors import GbeError
from gbe.reading.options import Options
from gbe.reading.parquet_file import ParquetFile
from gbe.reading.source import Source
from gbe.reading.text_file import TextFile
from gbe.reading.workbook import Workbook

WORKBOOK_SUFFIXES = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}


def open_source(path: Path, options: Options) -> Source:
    if not path.is_file():
        raise GbeError(f"{path} {'is not a regular file' if path.exists() else 'does not exist'}.")
    with path.open("rb") as file:
        signature = file.read(4)
    if signature == b"PAR1":
        return ParquetFile(path)
    if (
        signature in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
        or path.suffix.lower() in WORKBOOK_SUFFIXES
    ):
        return Workbook(path, options.sheet)
    return TextFile(path, options.encoding, is_gzip=signature.startswith(b"\x1f\x8b"))
