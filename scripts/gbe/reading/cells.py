"""Says what a cell holds, by running the dbt project's own rules, so that both agree."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import duckdb
import jinja2

from gbe.paths import PROJECT
from gbe.store.database import quoted


def _load_rules() -> Any:
    source = (PROJECT / "macros" / "input" / "cell_rules.sql").read_text(encoding="utf-8")
    dialect = SimpleNamespace(
        text=quoted, matches=lambda text, pattern: f"regexp_matches({text}, {quoted(pattern)})"
    )
    return jinja2.Template(source, extensions=["jinja2.ext.do"]).make_module({"gbe": dialect})


RULES = _load_rules()
WHITE_SPACE: str = RULES.white_space()
TIME_HEADER: str = RULES.time_header()
NOT_RATED_CODES = {float(code) for code in RULES.not_rated_codes().split(",")}


@dataclass(frozen=True)
class Meanings:
    """Which texts are gaps and which are numbers. Any other text is just text."""

    gaps: set[str]
    numbers: dict[str, float]

    def is_text(self, cell: str) -> bool:
        return cell not in self.gaps and cell not in self.numbers


def read_cells(cells: Iterable[str], missing: list[str]) -> Meanings:
    distinct = {*cells, *missing, ""}
    texts = quoted(json.dumps(list(distinct)))
    with duckdb.connect() as connection:
        rows = connection.execute(
            f"select cell, {RULES.is_gap('cell')} as gap, {RULES.as_number('cell')} as number "
            f"from unnest({texts}::json::varchar[]) as cells (cell) where gap or isfinite(number)"
        ).fetchall()
    markers = {marker.lower() for marker in missing}
    codes = {number for cell, _, number in rows if cell in missing and number is not None}
    gaps = {cell for cell, is_gap, number in rows if is_gap or number in codes}
    gaps |= {cell for cell in distinct if cell.lower() in markers}
    return Meanings(gaps, {cell: number for cell, _, number in rows if cell not in gaps})
