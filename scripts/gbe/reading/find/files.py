"""Picks the reader for an input."""

from pathlib import Path

from gbe.errors import GbeError
from gbe.reading.find.source import Source
from gbe.reading.find.text_file import TextFile
from gbe.reading.find.typed_table import ParquetFile, from_frame, from_json
from gbe.reading.find.workbook import Workbook
from gbe.reading.options import Options


def open_source(data: object, options: Options, scratch: Path, is_list: bool = False) -> Source:
    """Open a path or a table in memory. A list may have a single column."""
    copy = scratch.with_suffix(".parquet")
    if not isinstance(data, Path):
        return from_frame(data, f"the {scratch.stem} table", copy)
    if not data.is_file():
        raise GbeError(f"{data} {'is not a regular file' if data.exists() else 'does not exist'}.")
    with data.open("rb") as file:
        signature = file.read(4)
    if signature == b"PAR1":
        return ParquetFile(data, data)
    is_named_workbook = data.suffix.lower().startswith((".xls", ".ods"))
    if is_named_workbook or signature in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"):
        return Workbook(data, options.sheet, is_list)
    text = TextFile(data, options.encoding, signature.startswith(b"\x1f\x8b"), is_list)
    return from_json(data, text.compression, copy) if text.is_json else text
