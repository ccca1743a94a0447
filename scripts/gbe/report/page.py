"""Fills the report's template."""

from pathlib import Path

import jinja2
from markupsafe import Markup

from gbe import words
from gbe.report import charts
from gbe.store.database import Record
from gbe.store.lookup import prediction_parts
from gbe.summary.facts import Facts
from gbe.summary.verdict import SPLITS, comparison, held_out, verdict

REPORT_NAME = "report.html"


def write_report(all_facts: list[Facts], path: Path) -> None:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("gbe.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value if isinstance(value, Markup) else words.printable(value),
    )
    environment.filters |= {
        "counted": words.counted,
        "signed": words.signed,
        "short": words.shortened,
    }
    helpers = [comparison, held_out, prediction_parts, shade, verdict, worked_cell]
    environment.globals |= {helper.__name__: helper for helper in helpers}
    page = environment.get_template(REPORT_NAME).render(
        all_facts=all_facts, charts=charts, words=words, splits=SPLITS
    )
    path.write_text(page, encoding="utf-8")


def worked_cell(facts: Facts) -> Record:
    """Choose the gap with the lowest prediction, where the biases have most to say."""
    return min(
        (cell for row in facts.grid for cell in row),
        key=lambda cell: (cell["rating"] is not None, cell["is_fallback"], cell["prediction"]),
    )


def shade(rating: float, dataset: Record) -> int:
    """Place a rating in one of seven colour steps along the scale."""
    low, high = dataset["scale_low"], dataset["scale_high"]
    return min(max(round(6 * (rating - low) / (high - low)), 0), 6) if high > low else 3
