"""Excel and OpenDocument workbooks."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import ParseError, fromstring

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

from gbe.errors import GbeError
from gbe.reading.find.source import MAX_CELLS, SHOWN_CHOICES, Row, Source
from gbe.reading.find.typed_table import as_text
from gbe.words import some

MAX_MEGABYTES = 50
MAX_UNPACKED_MEGABYTES = 500
UNCOMPUTED = "#UNCOMPUTED"
PLACE = rb'([A-Z]+)(\d+)"'
DIMENSION = re.compile(rb'<dimension ref="\w+:' + PLACE)
FILLED_CELL = re.compile(rb'<c r="' + PLACE + rb"[^>]*(?<!/)><[^/]")
BARE_FORMULA = re.compile(
    rb'<c r="' + PLACE + rb'(?![^>]*t="str")[^>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)


class Workbook(Source):
    def __init__(self, path: Path, sheet: str | None, is_list: bool) -> None:
        super().__init__(path)
        self._cells: list[list[str]] = []
        try:
            self._check_bytes(path)
            with path.open("rb") as file:
                book = CalamineWorkbook.from_filelike(file)
            for name in self._sheet_names(book, sheet):
                self._read_sheet(book, name, _sheet_xml(path, name))
                # A sheet of one column is a cover or notes.
                if any(is_list or sum(map(bool, cells)) > 1 for cells in self._cells):
                    if others := [other for other in book.sheet_names if other != name]:
                        self.remark = (
                            f"the other sheets: {some(others, SHOWN_CHOICES)} (see --sheet)"
                        )
                    break
        except (CalamineError, zipfile.BadZipFile, ParseError) as error:
            raise GbeError(
                f"{path} is not a workbook that can be opened ({error}).",
                "If it is a download, it may be a sign-in page. Save it again as .xlsx or .csv.",
            ) from error

    def rows(self, holding: str = "") -> Iterator[Row]:
        return (Row(line, list(cells)) for line, cells in enumerate(self._cells, 1))

    def _sheet_names(self, book: CalamineWorkbook, wanted: str | None) -> list[str]:
        if wanted is None:
            return [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        if names := [name for name in book.sheet_names if name.lower() == wanted.lower()]:
            return names
        raise GbeError(
            f"{self.name} has no sheet '{wanted}'.",
            f"Give --sheet one of: {some(book.sheet_names, SHOWN_CHOICES)}.",
        )

    def _read_sheet(self, book: CalamineWorkbook, name: str, xml: bytes) -> None:
        # A sheet takes memory up to its last value. Its stated size counts mere colour too.
        height, width = _extent(DIMENSION.findall(xml))
        if not 0 < height * width <= MAX_CELLS:
            self.check_size(*_extent(FILLED_CELL.findall(xml)))
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        self.check_size(sheet.total_height + 1, sheet.total_width + 1)
        values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        self._cells = [list(map(_cell_text, row)) for row in values]
        for place in BARE_FORMULA.findall(xml) if b"<f" in xml else []:
            height, width = _extent([place])
            self.check_size(height, width)
            self._cells += [[] for _ in range(height - len(self._cells))]
            row = self._cells[height - 1]
            row += [""] * (width - len(row))
            row[width - 1] = UNCOMPUTED

    def _check_bytes(self, path: Path) -> None:
        unpacked = 0
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                unpacked = sum(member.file_size for member in archive.infolist())
        if path.stat().st_size > MAX_MEGABYTES * 1e6 or unpacked > MAX_UNPACKED_MEGABYTES * 1e6:
            raise GbeError(
                f"{path} is over the limit for a workbook: "
                f"{MAX_MEGABYTES} MB, or {MAX_UNPACKED_MEGABYTES} MB unpacked.",
                "Save it as CSV.",
            )


def _sheet_xml(path: Path, name: str) -> bytes:
    """Return an xlsx sheet's own text. Other formats have none."""
    try:
        with zipfile.ZipFile(path) as archive:
            sheets = fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
            sheet = next(one for one in sheets if one.get("name") == name)
            links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
            link = next(one for one in links if one.get("Id") in sheet.attrib.values())
            return archive.read("xl/" + link.attrib["Target"].removeprefix("/xl/"))
    except (zipfile.BadZipFile, KeyError, StopIteration):
        return b""


def _extent(places: list[tuple[bytes, bytes]]) -> tuple[int, int]:
    letters = max((column for column, _ in places), key=lambda c: (len(c), c), default=b"")
    width = sum((letter - ord("@")) * 26**power for power, letter in enumerate(letters[::-1]))
    return max((int(row) for _, row in places), default=0), width


def _cell_text(value: object) -> str:
    return value.value if isinstance(value, CellError) else as_text(value)
