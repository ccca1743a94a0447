"""Delimited text, plain or gzipped."""

import codecs
import csv
import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice, takewhile
from pathlib import Path
from typing import IO, Any

from gbe.errors import GbeError
from gbe.reading.cells import RULES
from gbe.reading.find.source import Entry, Row, Source

LARGE = 1_000_000
MAX_LINE = 1_000_000
MAX_EMPTY_LINES = 2_000_000
MAX_GZIP_RATIO = 200
EXCERPTS = 16
EXCERPT_BYTES = 8192
DELIMITER_LINES = 100
FOREIGN_WORD = re.compile(rb"[A-Za-z]{0,9}[\x80-\xff][@-\xff]{0,40}")
ENCODINGS = ["cp1252", "cp1250", "cp1251", "gb18030", "big5", "cp932", "cp949"]


class TextFile(Source):
    line_word = "line"

    def __init__(self, path: Path, encoding: str, is_gzip: bool, is_list: bool) -> None:
        super().__init__(path)
        self.path, self.encoding = path, encoding.lower().replace("utf8", "utf-8")
        self.compression = "gzip" if is_gzip else "none"
        self._blocks = self._read_blocks()
        with self._open("rt") as file:
            head = file.read(LARGE).lstrip("\ufeff")
            self.is_large = bool(file.read(1))
        self.is_json = ".json" in "".join(path.suffixes[-2:]) or bool(
            re.match(r'\s*(\[\s*)?\{\s*"', head)
        )
        lines = [line[0] for line in islice(re.finditer(".+", head), DELIMITER_LINES)]
        self.delimiter = RULES.delimiter(lines, "\t" if is_list else " ")
        is_utf16 = self.encoding == "utf-16" and self._blocks[0].startswith(codecs.BOM_UTF16_LE)
        # DuckDB knows gzip by its name, and takes two spaces for an empty value.
        is_known = (is_utf16 or self.encoding == "utf-8") and is_gzip == (path.suffix == ".gz")
        self.is_direct = is_known and not (self.delimiter == " " and "  " in head)

    def rows(self, holding: str = "") -> Iterator[Row]:
        start, empty_count = 1, 0
        try:
            for cells in self._split(self._lines(holding), strict=not holding):
                empty_count = 0 if any(cells) else empty_count + 1
                if not empty_count:
                    yield Row(self._line if holding else start, cells)
                elif empty_count > MAX_EMPTY_LINES:
                    raise GbeError(
                        f"{self.name} is over the limit of {MAX_EMPTY_LINES:,} empty lines."
                    )
                start = self._line + 1
        except csv.Error as error:
            raise GbeError(
                f"{self.name}, line {start}: a quote is not closed, text follows it, "
                f"or a value is over the limit of {csv.field_size_limit():,} characters.",
                'Put quotes around the whole value, and write a quote inside it as "".',
            ) from error

    def excerpts(self, width: int) -> list[Row]:
        rows: list[Row] = []
        for block in self._blocks[1:]:
            lines = re.split("\r\n?|\n", block.decode(self.encoding, "ignore"))
            with suppress(csv.Error):
                whole = self._split(lines[1 : None if block is self._blocks[-1] else -1])
                rows += [Row(0, cells) for cells in whole if len(cells) == width]
        return rows

    def direct_entry(self, first_line: int) -> Entry:
        # DuckDB skips records, and a quoted line break does not end one.
        above = takewhile(lambda _: self._line < first_line, self._split(self._lines()))
        return {
            "file": str(self.path.absolute()),
            "format": "csv",
            "encoding": self.encoding,
            "delimiter": self.delimiter,
            "skip": len(list(above)),
            "header": False,
        }

    def _read_blocks(self) -> list[bytes]:
        """Return the start, the end and places between. A gzip file is measured on the way."""
        size, blocks, tail = self.path.stat().st_size, [], b""
        step = max(size // EXCERPTS // EXCERPT_BYTES, 1) * EXCERPT_BYTES
        with self._open("rb") as file:
            if self.compression == "none":
                for place in [*range(0, size - step, step), max(size - EXCERPT_BYTES, 0)]:
                    file.seek(place)
                    blocks.append(file.read(EXCERPT_BYTES))
                return blocks
            while block := file.read(step):
                blocks.append(block[:EXCERPT_BYTES])
                tail = (tail + block[-EXCERPT_BYTES:])[-EXCERPT_BYTES:]
                if file.tell() > max(size * MAX_GZIP_RATIO, LARGE):
                    raise GbeError(
                        f"{self.name} unpacks to over the limit, {MAX_GZIP_RATIO} times its size.",
                        "If it holds ratings, unpack it first.",
                    )
        return [*blocks, tail]

    def _lines(self, holding: str = "") -> Iterator[str]:
        with self._open("rt") as file:
            for self._line, line in enumerate(iter(lambda: file.readline(MAX_LINE + 1), ""), 1):
                if "\0" in line:
                    raise UnicodeError
                if len(line) > MAX_LINE:
                    raise GbeError(
                        f"{self.name} has a line over the limit of {MAX_LINE:,} characters."
                    )
                if holding in line:
                    yield line.lstrip("\ufeff")

    def _split(self, lines: Iterable[str], strict: bool = False) -> Iterator[list[str]]:
        if self.delimiter == "::":
            return (line.rstrip("\n").split("::") for line in lines)
        # Spaces after a closing quote are no error.
        closing = re.compile(f'(?<=[^"{self.delimiter}])" +(?=[{self.delimiter.strip()}\n]|$)')
        tight = (closing.sub('"', line) if '" ' in line else line for line in lines)
        return csv.reader(tight, delimiter=self.delimiter, skipinitialspace=True, strict=strict)

    @contextmanager
    def _open(self, mode: str) -> Iterator[IO[Any]]:
        opener: Any = gzip.open if self.compression == "gzip" else open
        try:
            with opener(self.path, mode, encoding=self.encoding if mode == "rt" else None) as file:
                yield file
        except (LookupError, UnicodeError) as error:
            raise GbeError(
                f"{self.name} is not {self.encoding} text.", _encodings(error)
            ) from error
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise GbeError(f"{self.name} is a damaged gzip file: {error}.") from error


def _encodings(error: Exception) -> str:
    """A wrong encoding can garble names without failing, so show what each makes of them."""
    data = getattr(error, "object", b"\0")
    word = FOREIGN_WORD.search(data)
    if not word or b"\0" in data:
        return "Name its encoding. Excel's Unicode Text is --encoding utf-16."
    shown = ", ".join(f"{name} ({word[0].decode(name, 'replace')})" for name in ENCODINGS)
    return f"Give --encoding the one that spells it right, such as: {shown}."
