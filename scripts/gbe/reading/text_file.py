"""Delimited text, plain or gzipped."""

import csv
import gzip
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice, takewhile
from pathlib import Path
from typing import TextIO

from gbe.errors import GbeError
from gbe.reading.source import Row, Source

MAX_LINE = 1_000_000
LARGE = 1_000_000
# In order of preference: a comma may be a decimal sign, the others never are.
DELIMITERS = ["\t", "::", ";", "|", ","]
NUMERIC = re.compile(r"[\d.,]+\s*")
OUTER_SPACES = re.compile(r"^ +| +$", re.MULTILINE)

csv.field_size_limit(MAX_LINE)


class TextFile(Source):
    def __init__(self, path: Path, encoding: str, is_gzip: bool) -> None:
        super().__init__(path)
        self.encoding = encoding
        self.is_gzip = is_gzip
        with self._open() as file:
            self.is_large = len(file.read(LARGE + 1)) > LARGE
        self.delimiter = _find_delimiter(list(islice(filter(str.strip, self._lines()), 100)))

    def rows(self) -> Iterator[Row]:
        return self._parse(self._lines())

    def rows_holding(self, texts: list[str]) -> Iterator[Row]:
        # Splitting only the likely lines is many times quicker than splitting all.
        pieces = [re.split('["\n]', text)[0] for text in texts]
        rarest = max(pieces, key=len)
        with self._open() as file:
            for number, line in enumerate(file, 1):
                if rarest in line and all(piece in line for piece in pieces):
                    yield self.make_row(number, next(_split([line], self.delimiter), []))

    def direct_entry(self, first_line: int, scratch: Path) -> dict[str, object]:
        file = self.path.absolute()
        if not self._is_plain():
            file = scratch
            with self._open() as source, scratch.open("w", encoding="utf-8", newline="") as copy:
                while block := source.read(1 << 22) + source.readline(MAX_LINE):
                    copy.write(self._tidy(block))
        return {
            "file": str(file),
            "format": "csv",
            "delimiter": self.delimiter,
            # DuckDB skips records, and a quoted line break does not end one.
            "skip": len(list(takewhile(lambda row: row.line < first_line, self.rows()))),
            "header": False,
        }

    def _tidy(self, block: str) -> str:
        if self.delimiter == " ":
            return OUTER_SPACES.sub("", re.sub("  +", " ", block))
        return re.sub(" +\n", "\n", block) if " \n" in block else block

    def _is_plain(self) -> bool:
        """Whether DuckDB can read the file as it is, judging by its two ends."""
        if self.is_gzip or self.encoding != "utf-8":
            return False
        with self.path.open("rb") as file:
            head = file.read(1 << 16)
            file.seek(-(1 << 16), 2)
            ends = head.rstrip(b"\r") + b"|" + file.read().lstrip(b"\n")
        loose_spaces = rb" [\r\n]|\n | $" + (b"|  " if self.delimiter == " " else b"")
        return len(set(re.findall(rb"\r\n|\r|\n", ends))) == 1 and not re.search(loose_spaces, ends)

    @contextmanager
    def _open(self) -> Iterator[TextIO]:
        try:
            opener = gzip.open if self.is_gzip else open
            with opener(self.path, "rt", encoding=self.encoding) as file:
                yield file
        except LookupError as error:
            raise GbeError(
                f"--encoding is '{self.encoding}', which is not a text encoding.",
                "Common ones are utf-8, cp1252 and utf-16.",
            ) from error
        except UnicodeError as error:
            raise GbeError(
                f"{self.path} is not {self.encoding} text.",
                "Name its encoding: Excel's CSV is often --encoding cp1252, "
                "and its Unicode Text is --encoding utf-16.",
            ) from error
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise GbeError(f"{self.path} is a damaged gzip file: {error}.") from error

    def _lines(self) -> Iterator[str]:
        with self._open() as file:
            for number, line in enumerate(iter(lambda: file.readline(MAX_LINE + 1), ""), 1):
                if "\0" in line:
                    raise UnicodeError
                if len(line) > MAX_LINE:
                    raise GbeError(
                        f"{self.path}, line {number} is over the limit of {MAX_LINE:,} characters."
                    )
                trimmed = line.rstrip(" \n")  # A space after a closing quote is no error.
                yield (trimmed + "\n" if trimmed.endswith('"') else line).lstrip("\ufeff")

    def _parse(self, lines: Iterable[str]) -> Iterator[Row]:
        consumed, start = 0, 1

        def counting() -> Iterator[str]:
            nonlocal consumed
            for line in lines:
                consumed += 1
                yield line

        try:
            for cells in _split(counting(), self.delimiter, strict=True):
                yield self.make_row(start, cells)
                start = consumed + 1
        except csv.Error as error:
            raise GbeError(
                f"{self.path}, line {start}: a quote is not closed, or text follows it.",
                'Put quotes around the whole value, and write a quote inside it as "".',
            ) from error


def _split(lines: Iterable[str], delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    if delimiter != "::":
        return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    return (line.split("::") for line in lines)


def _find_delimiter(lines: list[str]) -> str:
    """Choose the delimiter that splits most rows, most evenly, and into most numbers."""
    scores = {}
    for delimiter in DELIMITERS:
        with suppress(csv.Error):
            rows = list(_split(lines, delimiter))
            widths = Counter(len(row) for row in rows if len(row) > 1)
            if widths.total() * 3 >= len(rows) > 0:
                numeric = sum(any(map(NUMERIC.fullmatch, row)) for row in rows if row[1:])
                scores[delimiter] = (widths.total() + max(widths.values()) + numeric) / len(rows)
    return max(scores, key=lambda delimiter: scores[delimiter], default=" ")
