"""Reads the lists that the dbt project states once, as macros that return a literal."""

from functools import cache
from typing import Any

from gbe.paths import PROJECT

DEFAULT_METHOD = "baseline"


def methods() -> dict[str, dict[str, Any]]:
    """Return each method's entry in the registry, simplest first."""
    return dict(_returned_by("methods/registry.sql", "methods"))


def method_for_clicks() -> str:
    return next(name for name, method in methods().items() if method.get("for_clicks"))


def format_1_relations() -> set[str]:
    """Name the models of gbe 0.1.0."""
    return set(_returned_by("upgrade/format_1.sql", "format_1_relations"))


def model_names() -> set[str]:
    return {file.stem for file in (PROJECT / "models").rglob("*") if file.suffix in (".sql", ".py")}


@cache
def _returned_by(file: str, macro: str) -> Any:
    import jinja2  # Too slow an import for a look-up, which seldom needs the registry.

    returned: list[object] = []
    source = (PROJECT / "macros" / file).read_text(encoding="utf-8")
    template = jinja2.Environment(extensions=["jinja2.ext.do"]).from_string(source)
    getattr(template.make_module({"return": returned.append}), macro)()
    return returned[0]
