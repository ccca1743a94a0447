"""What a run shows in the terminal. Users' text is never taken as markup."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from gbe.words import printable

if TYPE_CHECKING:
    from gbe.summary import Summary


def labelled(label: str, text: str) -> str:
    return f"  {label:<9} {printable(text)}"


def show_section(heading: str, lines: Sequence[tuple[str, str]]) -> None:
    typer.secho(printable(heading), bold=True)
    _show_lines(lines)


def show_results(
    summaries: "list[Summary]", out: Path, notes: list[str], with_counts: bool
) -> None:
    from gbe.report import REPORT_NAME

    for summary in summaries:
        _show_lines(summary.counts if with_counts else [])
        print()
        show_section(summary.heading, summary.lines)
        if summary.comparison:
            print()
            _show_table(*summary.comparison)
        if summary.closing:
            print()
        for sentence in summary.closing:
            print(f"  {printable(sentence)}")
    print()
    for note in notes:
        print(printable(note))
    print(printable(f"Wrote the results to {out}/. Start with {out / REPORT_NAME}."))


def _show_lines(lines: Sequence[tuple[str, str]]) -> None:
    for line in lines:
        print(labelled(*line))


def _show_table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(heads, *rows, strict=True)]
    for row in [heads, *rows]:
        cells = "".join(f"  {cell:<{width}}" for cell, width in zip(row, widths, strict=True))
        typer.secho(printable(cells.rstrip()), bold=row is heads)
