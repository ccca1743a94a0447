"""Draws the charts as inline SVG, in blue and orange, which colour-blind readers can tell apart."""

from typing import Any
from xml.etree.ElementTree import Comment, tostring

import pygal
from markupsafe import Markup
from pygal.etree import etree
from pygal.style import Style

from gbe.store.database import Record
from gbe.summary.verdict import RIVALS, SPLITS
from gbe.words import printable, shortened, signed

BLUE, ORANGE, GREY = "#0072b2", "#e69f00", "#8a8f98"
# Charts are drawn at a phone's width and scale up from there, so that their text stays legible.
WIDTH, ROW_HEIGHT = 400, 20

etree.to_etree()  # pygal would use lxml where that is installed.


def bias_bars(biases: list[Record]) -> Markup:
    return _bars(
        [
            (
                f"{shortened(printable(row['title'] or row['id']), 22)} "
                f"({row['rating_count']:,}) {signed(row['bias']):>5}",
                round(row["bias"], 6),
                BLUE if row["bias"] >= 0 else ORANGE,
            )
            for row in biases
        ]
    )


def error_bars(errors: list[Record]) -> Markup:
    bars: list[tuple[str, float | None, str]] = []
    for split, label in SPLITS.items():
        rows = {row["method"]: row["rmse"] for row in errors if row["split"] == split}
        if rows:
            bars.append((label.upper(), None, GREY))
        bars += [
            (
                f"{method} {rows[method]:.3f}",
                round(rows[method], 6),
                GREY if method == "global_mean" else BLUE,
            )
            for method in RIVALS
            if method in rows
        ]
    return _bars(bars)


def histogram(bins: list[Record]) -> Markup:
    chart = _chart(pygal.Histogram, height=170, max_scale=6)
    chart.add("", [(row["bias_count"], row["low"], row["high"]) for row in bins])
    chart.value_formatter = lambda count: f"{count:,.10g}"
    return _render(chart)


def _bars(bars: list[Any]) -> Markup:
    """Draw (label, value, colour) from the top down."""
    chart = _chart(
        pygal.HorizontalBar, height=ROW_HEIGHT * len(bars) + 40, max_scale=4, min_scale=2
    )
    chart.x_labels = [label for label, _, _ in reversed(bars)]
    chart.add("", [{"value": value, "color": colour} for _, value, colour in reversed(bars)])
    return _render(chart)


def _chart(kind: Any, **settings: object) -> Any:
    style = Style(
        background="transparent",
        plot_background="transparent",
        foreground="#1c2330",
        foreground_subtle="#c9ced6",
        guide_stroke_color="#dde1e6",
        major_guide_stroke_color="#dde1e6",
        colors=[BLUE],
        opacity=1,
        font_family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace",
        label_font_size=11,
        major_label_font_size=11,
    )
    return kind(
        style=style,
        width=WIDTH,
        margin=6,
        margin_right=18,
        show_legend=False,
        include_x_axis=True,
        truncate_label=-1,
        js=[],
        no_prefix=True,
        no_data_text="",
        disable_xml_declaration=True,
        **settings,
    )


def _render(chart: Any) -> Markup:
    """Serialise the chart, which escapes its text, without pygal's script and random id."""
    root = chart.render_tree()
    for parent in list(root.iter()):
        for child in list(parent):
            if child.tag in ("script", "desc", "title", Comment):
                parent.remove(child)
    root.attrib.pop("id", None)
    return Markup(tostring(root, encoding="unicode"))
