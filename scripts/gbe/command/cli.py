"""The commands and their options. Each imports what it needs, so that look-ups start quickly."""

import io
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from gbe import __version__
from gbe.errors import GbeError
from gbe.paths import DATABASE_NAME
from gbe.words import METHODS, printable

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Method = StrEnum("Method", METHODS)  # type: ignore[misc]
Layout = StrEnum("Layout", ["wide", "long"])
Format = StrEnum("Format", ["csv", "parquet"])

RESULTS = Path("results")
Database = Annotated[Path, Option("--db", envvar="GBE_DATABASE", help="The database to read.")]
Out = Annotated[Path, Option(help="The folder for the results.")]
Dataset = Annotated[str | None, Option(help="The data set, if the name occurs in several.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON, for programs.")]


def reading(text: str, metavar: str | None = None) -> object:
    return Option(help=text, metavar=metavar, rich_help_panel="Reading the file")


def show_version(wanted: bool) -> None:
    if wanted:
        print(f"gbe {__version__}")
        raise typer.Exit


@app.callback()
def gbe(
    version: Annotated[
        bool, Option("--version", callback=show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Predict and recommend from ratings, and say how wrong the predictions are."""


@app.command("compare", help="Do what run does, and score every method on held-out ratings.")
@app.command("run", help="Read a file of ratings, fit the model and write the results.")
def run(
    context: typer.Context,
    file: Annotated[Path, Argument(help="Delimited text, gzip, Parquet, xlsx, xls or ods.")],
    test: Annotated[Path | None, Option(help="Ratings to score on and never fit to.")] = None,
    titles: Annotated[Path | None, Option(help="A file of item ids and their titles.")] = None,
    out: Out = RESULTS,
    method: Annotated[Method, Option(help="The model behind the results.")] = Method["baseline"],
    top: Annotated[int, Option(min=1, max=1000, help="Recommendations for each user.")] = 10,
    memory: Annotated[
        str | None,
        Option(envvar="GBE_MEMORY_LIMIT", metavar="SIZE", help="Hold DuckDB to this, as in 4GB."),
    ] = None,
    verbose: Annotated[bool, Option("--verbose", help="Show dbt's log.")] = False,
    scale: Annotated[
        tuple[float, float] | None, reading("The lowest and highest rating.", "LOW HIGH")
    ] = None,
    missing: Annotated[list[str] | None, reading("A value that means not rated.", "TEXT")] = None,
    user: Annotated[str | None, reading("The user column: a name or a number.", "COL")] = None,
    item: Annotated[str | None, reading("The item column.", "COL")] = None,
    rating: Annotated[str | None, reading("The rating column of a long table.", "COL")] = None,
    time: Annotated[str | None, reading("The column that dates a rating.", "COL")] = None,
    ignore: Annotated[
        list[str] | None, reading("A column, or a grid's row, to leave out.", "NAME")
    ] = None,
    keep: Annotated[
        list[str] | None, reading("A row or column to keep as ratings.", "NAME")
    ] = None,
    layout: Annotated[Layout | None, reading("wide: a grid. long: a row per rating.")] = None,
    header: Annotated[bool | None, reading("Whether the table starts with column names.")] = None,
    items_in_rows: Annotated[bool | None, reading("Whether a grid's rows are items.")] = None,
    sheet: Annotated[str | None, reading("The workbook sheet. Default: the first.", "NAME")] = None,
    encoding: Annotated[str, reading("The text encoding, such as cp1252.", "NAME")] = "utf-8",
) -> None:
    from gbe.api.job import Job, run_job
    from gbe.reading.options import Options

    options = Options(
        scale=scale,
        missing=missing or [],
        user=user,
        item=item,
        rating=rating,
        time=time,
        ignore=ignore or [],
        keep=keep or [],
        layout=layout,
        header=header,
        items_in_rows=items_in_rows,
        sheet=sheet,
        encoding=encoding,
    )
    settings = {
        "gbe_method": method.value,
        "gbe_top_n": top,
        "gbe_compare": context.info_name == "compare",
    }
    run_job(Job(file, test, titles, out, options, settings, memory, verbose))


@app.command()
def predict(
    user: Annotated[str, Argument(help="A user id.")],
    item: Annotated[str, Argument(help="An item id or title.")],
    database: Database = RESULTS / DATABASE_NAME,
    dataset: Dataset = None,
    as_json: AsJson = False,
) -> None:
    """Show one prediction and its parts."""
    from gbe.store import lookup

    lookup.predict(database, dataset, user, item, as_json)


@app.command()
def recommend(
    user: Annotated[str, Argument(help="A user id.")],
    database: Database = RESULTS / DATABASE_NAME,
    dataset: Dataset = None,
    as_json: AsJson = False,
) -> None:
    """Show one user's recommendations."""
    from gbe.store import lookup

    lookup.recommend(database, dataset, user, as_json)


@app.command()
def export(
    database: Database = RESULTS / DATABASE_NAME,
    out: Out = RESULTS,
    file_format: Annotated[Format, Option("--format", help="The kind of file.")] = Format.csv,
    max_rows: Annotated[
        int | None, Option(min=0, help="Leave out the grid and the ratings above this (1,000,000).")
    ] = None,
) -> None:
    """Write the marts and the report to a folder."""
    from gbe.api.job import export_job

    export_job(database, out, file_format.value, max_rows)


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        app(arguments, prog_name="gbe")
    except GbeError as error:
        _fail(*error.args)
    except OSError as error:
        _fail(f"{error.filename or 'Cannot read or write'}: {error.strerror or error}.")


def _fail(*lines: str) -> None:
    sys.exit("Error: " + "\n".join(map(printable, lines)))
