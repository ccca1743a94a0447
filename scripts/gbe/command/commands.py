"""The commands. Each calls the API and presents what comes back."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import gbe
from gbe.command import answers, terminal
from gbe.command.options import (
    AsJson,
    Database,
    Dataset,
    Format,
    Layout,
    Out,
    Schema,
    WithMethods,
    WithRated,
    assignments,
    rated_items,
    reading,
)
from gbe.command.progress import Progress
from gbe.errors import GbeError
from gbe.paths import DATABASE_NAME

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
RESULTS = Path("results")
DATABASE = RESULTS / DATABASE_NAME


def show_version(wanted: bool) -> None:
    if wanted:
        print(f"gbe {gbe.__version__}")
        raise typer.Exit


@app.callback()
def overview(
    version: Annotated[
        bool, Option("--version", callback=show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Predict and recommend from ratings, and say how wrong the predictions are."""


@app.command("compare", cls=WithMethods, help="Do what run does, and score every method.")
@app.command("run", cls=WithMethods, help="Read ratings, fit the model and write the results.")
def run(
    context: typer.Context,
    file: Annotated[Path, Argument(help="Delimited text, JSON Lines, Parquet or a workbook.")],
    test: Annotated[Path | None, Option(help="Ratings to score on and never fit to.")] = None,
    test_after: Annotated[
        str | None, Option(metavar="DATE", help="Score on what was rated from this day on.")
    ] = None,
    titles: Annotated[Path | None, Option(help="A file of item ids and their titles.")] = None,
    eligible: Annotated[
        Path | None, Option(help="A file of the items that lists may hold.")
    ] = None,
    out: Out = RESULTS,
    method: Annotated[
        str | None, Option(metavar="NAME", help="A method from below. For ratings: baseline.")
    ] = None,
    top: Annotated[int, Option(min=1, max=1000, help="Recommendations for each user.")] = 10,
    settings: Annotated[
        list[str] | None,
        Option("--set", metavar="NAME=VALUE", help="Any dbt var, without gbe_, as in folds=10."),
    ] = None,
    memory: Annotated[
        str | None,
        Option(envvar="GBE_MEMORY_LIMIT", metavar="SIZE", help="Hold DuckDB to this, as in 4GB."),
    ] = None,
    verbose: Annotated[bool, Option("--verbose", help="Show dbt's log.")] = False,
    implicit: Annotated[
        bool, reading("Rows are clicks, plays or purchases, not ratings.", name="--implicit")
    ] = False,
    scale: Annotated[
        tuple[float, float] | None, reading("The lowest and highest rating.", "LOW HIGH")
    ] = None,
    missing: Annotated[list[str] | None, reading("A value that means not rated.", "TEXT")] = None,
    word: Annotated[
        list[str] | None, reading("A rating written as a word, as in Superb=5.", "WORD=NUMBER")
    ] = None,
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
    ignore_case: Annotated[bool | None, reading("Whether Ana and ana are one.")] = None,
    layout: Annotated[Layout | None, reading("wide: a grid. long: a row per rating.")] = None,
    header: Annotated[bool | None, reading("Whether the table starts with column names.")] = None,
    items_in_rows: Annotated[bool | None, reading("Whether a grid's rows are items.")] = None,
    sheet: Annotated[str | None, reading("The workbook sheet. Default: the first.", "NAME")] = None,
    encoding: Annotated[str, reading("The text encoding, such as cp1252.", "NAME")] = "utf-8",
) -> None:
    fit = gbe.compare if context.info_name == "compare" else gbe.run
    with Progress(verbose) as progress:
        results = fit(
            file,
            test,
            out,
            method,
            titles=titles,
            eligible=eligible,
            test_after=test_after,
            top=top,
            set=assignments("--set", settings, "folds=10"),
            memory=memory,
            verbose=verbose,
            listener=progress,
            implicit=implicit,
            scale=scale,
            missing=missing,
            words=assignments("--word", word, "Superb=5"),
            user=user,
            item=item,
            rating=rating,
            time=time,
            ignore=ignore,
            keep=keep,
            ignore_case=ignore_case,
            layout=layout,
            header=header,
            items_in_rows=items_in_rows,
            sheet=sheet,
            encoding=encoding,
        )
    terminal.show_results(results.summaries(), out, results.notes, with_counts=True)


@app.command()
def predict(
    user: Annotated[str, Argument(help="A user id.")],
    item: Annotated[str, Argument(help="An item id or title.")],
    database: Database = DATABASE,
    schema: Schema = None,
    dataset: Dataset = None,
    as_json: AsJson = False,
) -> None:
    """Show one prediction and its parts."""
    results = gbe.load(database, schema=schema)
    answers.show_prediction(results.explain(user, item, dataset=dataset), results.datasets, as_json)


@app.command(cls=WithRated)
def recommend(
    names: Annotated[
        list[str] | None,
        Argument(metavar="USER...", help="A user id, or several for what they would all like."),
    ] = None,
    rated: Annotated[
        bool, Option("--rated", help='For a newcomer: in place of users, any "ITEM=RATING".')
    ] = False,
    database: Database = DATABASE,
    schema: Schema = None,
    dataset: Dataset = None,
    as_json: AsJson = False,
) -> None:
    """Recommend to a user, to a group, or to someone who is not in the data."""
    if not names and not rated:
        raise GbeError('Name a user, or give a newcomer\'s ratings, as in --rated "Alien=5".')
    results = gbe.load(database, schema=schema)
    if rated:
        picks = results.recommend(rated=rated_items(names or []), dataset=dataset)
        answers.show_newcomer(picks, as_json)
    else:
        answers.show_picks(results.recommend(names, dataset=dataset), names or [], as_json)


@app.command()
def similar(
    item: Annotated[str, Argument(help="An item id or title.")],
    database: Database = DATABASE,
    schema: Schema = None,
    dataset: Dataset = None,
    as_json: AsJson = False,
) -> None:
    """Show the items that are most like one."""
    results = gbe.load(database, schema=schema)
    answers.show_similar(results.similar(item, dataset=dataset), item, as_json)


@app.command()
def export(
    database: Database = DATABASE,
    schema: Schema = None,
    out: Out = RESULTS,
    file_format: Annotated[Format, Option("--format", help="The kind of file.")] = Format.csv,
    max_rows: Annotated[
        int | None, Option(min=0, help="Leave out the largest tables above this (1,000,000).")
    ] = None,
) -> None:
    """Write the marts and the report to a folder."""
    results = gbe.load(database, schema=schema)
    notes = results.export(out, file_format.value, max_rows, Progress(verbose=False))
    terminal.show_results(results.summaries(), out, notes, with_counts=False)
