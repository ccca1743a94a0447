"""The options that the commands share, and the forms that they take."""

from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Option
from typer.core import TyperCommand

from gbe import registry
from gbe.errors import GbeError

Layout = StrEnum("Layout", ["wide", "long"])
Format = StrEnum("Format", ["csv", "parquet"])

Database = Annotated[Path, Option("--db", envvar="GBE_DATABASE", help="The database to read.")]
Schema = Annotated[str | None, Option(help="The schema, if several hold gbe's results.")]
Dataset = Annotated[str | None, Option(help="The data set, if the name occurs in several.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON, for programs.")]
Out = Annotated[Path, Option(help="The folder for the results.")]


def reading(text: str, metavar: str | None = None, name: str | None = None) -> object:
    names = [name] if name else []
    return Option(*names, help=text, metavar=metavar, rich_help_panel="Reading the file")


def assignments(option: str, texts: Iterable[str] | None, example: str) -> dict[str, str]:
    """Read NAME=VALUE pairs."""
    pairs = {}
    for text in texts or []:
        name, _, value = text.rpartition("=")
        if not name.strip():
            raise GbeError(f"{option} is '{text}'. Write it as in {option} {example}.")
        pairs[name.strip()] = value
    return pairs


def rated_items(texts: Iterable[str]) -> list[tuple[str, str | None]]:
    """Read ITEM=RATING pairs. The rating may be left out, as it is for a click."""
    parts = [text.rpartition("=") for text in texts if text.strip()]
    return [(item, value) if has_value else (value, None) for item, has_value, value in parts]


class WithMethods(TyperCommand):
    """Lists the methods under the help. The registry is read only then."""

    def format_help(self, *arguments: Any) -> None:
        lines = [f"{name}: {method['summary']}" for name, method in registry.methods().items()]
        self.epilog = "\n\n".join(["Methods:", *lines])
        super().format_help(*arguments)


class WithRated(TyperCommand):
    """--rated is a flag that says what the arguments are. It takes --rated=Alien=5 as well."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        split = [arg.split("=", 1) if arg.startswith("--rated=") else [arg] for arg in args]
        return super().parse_args(ctx, [part for parts in split for part in parts])
