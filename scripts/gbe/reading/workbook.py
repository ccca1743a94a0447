"""Excel and OpenDocument workbooks."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from gbe.errors import GbeError
from gbe.reading.source import Row, Source
from gbe.words import some

MAX_MEGABYTES = 50
MAX_UNPACKED_MEGABYTES = 500


class Workbook(Source):
    line_word = "row"

    def __init__(self, path: Path, sheet: str | None) -> None:
        super().__init__(path)
        try:
            self._check_limits()
            with path.open("rb") as file:
                self._cells = self._read_sheet(CalamineWorkbook.from_filelike(file), sheet)
        except (CalamineError, zipfile.BadZipFile) as error:
            raise GbeError(
                f"{path} is not a workbook that can be opened ({error}).",
                "If it is a download, it may be a sign-in page. Save it again as .xlsx or .csv.",
            ) from error

    def rows(self) -> Iterator[Row]:
        for number, cells in enumerate(self._cells, 1):
            yield self.make_row(number, map(_as_text, cells))

    def _read_sheet(self, book: CalamineWorkbook, wanted: str | None) -> list[list[object]]:
        names = [
            one.name for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible
        ]
        if wanted is not None:
            names = [name for name in book.sheet_names if name.lower() == wanted.lower()]
            if not names:
                raise GbeError(
                    f"{self.path} has no sheet '{wanted}'.",
                    f"Give --sheet one of: {some(book.sheet_names, 20)}.",
                )
        for name in names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            # A sheet of one column is a cover or notes.
            if sheet.width > 1:
                self.check_size((sheet.total_height + 1) * (sheet.total_width + 1))
                if others := [other for other in book.sheet_names if other != name]:
                    self.left_out.append(f"the other sheets: {some(others, 20)} (see --sheet)")
                return [list(row) for row in sheet.to_python(skip_empty_area=False)]
        return []

    def _check_limits(self) -> None:
        """Check before loading: a sheet takes memory for every cell up to its last one."""
        unpacked = 0
        if zipfile.is_zipfile(self.path):
            with zipfile.ZipFile(self.path) as archive:
                unpacked = sum(member.file_size for member in archive.infolist())
                for member in archive.namelist():
                    with archive.open(member) as part:
                        self.check_size(_declared_cells(part.read(4096)))
        if (
            self.path.stat().st_size > MAX_MEGABYTES * 1e6
            or unpacked > MAX_UNPACKED_MEGABYTES * 1e6
        ):
            raise GbeError(
                f"{self.path} is over the limit for a workbook: "
                f"{MAX_MEGABYTES} MB, or {MAX_UNPACKED_MEGABYTES} MB unpacked.",
                "Save it as CSV.",
            )


def _declared_cells(xml: bytes) -> int:
    corner = re.search(rb'<dimension ref="[A-Z0-9]+:([A-Z]+)([0-9]+)"', xml)
    if not corner:
        return 0
    width = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(corner[1])))
    return int(width) * int(corner[2])


def _as_text(value: object) -> str:
    """A workbook stores 1917 as 1917.0."""
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
