"""Says what a cell holds, by running the dbt project's own rules, so that both agree."""

import json
import re
import unicodedata
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import duckdb
import jinja2

from gbe.paths import PROJECT
from gbe.reading.options import Options
from gbe.store.database import quoted


def _load_rules() -> Any:
    source = (PROJECT / "macros" / "input" / "cell_rules.sql").read_text(encoding="utf-8")
    dialect = SimpleNamespace(
        text=quoted, matches=lambda text, pattern: f"regexp_matches({text}, {quoted(pattern)})"
    )
    template = jinja2.Template(source, extensions=["jinja2.ext.do"])
    return template.make_module({"gbe": dialect, "modules": {"re": re}})


RULES = _load_rules()
WHITE_SPACE: str = RULES.white_space()
# A 9 may well be a rating. The models judge it by the rest of the scale.
CODES = {float(code) for code in RULES.not_rated_codes().split(",")} - {9}
SPACES = re.compile(RULES.inner_spaces())
PLAIN_NUMBER = re.compile(r"-?[0-9]{1,99}(\.[0-9]+)?")


@dataclass(frozen=True)
class Meanings:
    gaps: set[str]
    numbers: dict[str, float]

    def is_text(self, cell: str) -> bool:
        return cell not in self.gaps and cell not in self.numbers


def cleaned(cell: str) -> str:
    return unicodedata.normalize("NFC", SPACES.sub(" ", cell.strip(WHITE_SPACE)))


def read_cells(cells: set[str], options: Options) -> Meanings:
    cells = {*cells, *options.missing, ""}
    numbers = {cell: float(cell) for cell in filter(PLAIN_NUMBER.fullmatch, cells)}
    others = quoted(json.dumps(list(cells - numbers.keys())))
    with duckdb.connect() as connection:
        rows = connection.execute(
            f"select cell, {RULES.is_gap('cell')} as gap, {RULES.as_number('cell')} as number "
            f"from unnest({others}::json::varchar[]) as cells (cell) where gap or isfinite(number)"
        ).fetchall()
    numbers |= {cell: number for cell, _, number in rows if number is not None}
    gaps = {cell for cell, is_gap, _ in rows if is_gap}
    if words := {cleaned(word).lower(): value for word, value in options.words.items()}:
        worded = {cell: words[cell.lower()] for cell in cells if cell.lower() in words}
        numbers, gaps = numbers | worded, gaps - worded.keys()
    if markers := {marker.lower() for marker in options.missing}:
        codes = {numbers[marker] for marker in options.missing if marker in numbers}
        gaps |= {cell for cell in cells if cell.lower() in markers or numbers.get(cell) in codes}
    return Meanings(gaps, {cell: n for cell, n in numbers.items() if cell not in gaps})
