"""Fills HTML templates so that users' text stays text."""

import re

import jinja2
from markupsafe import Markup

from gbe.words import printable

LINE_BREAKS = re.compile("[\t-\r\x85\u2028\u2029]+")


def legible(value: object) -> str:
    """A line break in a name is a space, and other controls are spelled out."""
    if isinstance(value, Markup):
        return value
    text = str(value)
    return text if text.isprintable() else printable(LINE_BREAKS.sub(" ", text))


def templates(package: str) -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.PackageLoader(package),
        autoescape=True,
        finalize=legible,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # A template is compiled for one use.
    )
