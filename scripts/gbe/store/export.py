"""Writes the marts as CSV or Parquet."""

from pathlib import Path

from gbe.store import marts
from gbe.store.database import Connection, Record, fetch, identifier, quoted
from gbe.store.format_1 import ITEM_TERM

FORMATS = ["csv", "parquet"]
MAX_ROWS = 1_000_000
ITEM_TERM_WORK_PER_ROW = 10
# Only some runs fill these, and the others get no file.
OPTIONAL_MARTS = {"item_neighbors", "ranking_quality"}


def file_names(file_format: str) -> list[str]:
    return [f"{mart}.{file_format}" for mart in marts.SORT_KEYS]


def export_marts(
    connection: Connection, datasets: list[Record], folder: Path, file_format: str, max_rows: int
) -> list[str]:
    """Write each mart of the run to `folder`. Return a note on each that is too large."""
    too_large = _too_large(connection, datasets, max_rows)
    notes = []
    for mart in marts.present(datasets):
        if mart in too_large:
            notes.append(
                f"{mart} is left out: {too_large[mart]}. "
                "Query it in the database, or use `gbe export --max-rows`."
            )
        elif mart not in OPTIONAL_MARTS or fetch(connection, f"from {mart} limit 1"):
            columns = marts.columns(connection, datasets, mart).items()
            expressions = [_column(*column, file_format) for column in columns]
            rows = marts.in_order(datasets, mart, expressions)
            connection.execute(f"copy ({rows}) to {quoted(folder / f'{mart}.{file_format}')}")
    return notes


def _too_large(connection: Connection, datasets: list[Record], max_rows: int) -> dict[str, str]:
    rated = [row for row in datasets if not row["is_implicit"]]
    held_out = fetch(connection, "select rating_count from rmse where split != 'train'")
    sizes = {
        "ratings": sum(row["train_count"] + row["test_count"] for row in datasets),
        "prediction_grid": sum(row["user_count"] * row["item_count"] for row in rated),
        "held_out_predictions": sum(row["rating_count"] for row in held_out),
    }
    reasons = {
        mart: f"its {size:,} rows are over the limit of {max_rows:,}"
        for mart, size in sizes.items()
        if size > max_rows
    }
    # A cell that draws on similar items reads all of its user's ratings.
    work = sum(r["train_count"] * r["item_count"] for r in rated if r["term_label"] == ITEM_TERM)
    if work > ITEM_TERM_WORK_PER_ROW * max_rows:
        reasons.setdefault("prediction_grid", "with this method it would take long to compute")
    return reasons


def _column(name: str, kind: str, file_format: str) -> str:
    """In a CSV, put an apostrophe before text that a spreadsheet would run as a formula."""
    column = identifier(name)
    if kind != "VARCHAR" or file_format != "csv":
        return column
    signs = ", ".join(str(ord(sign)) for sign in "=+-@\t\r")
    is_formula = (
        f"ascii({column}) in ({signs}) and not regexp_full_match({column}, '-[0-9]+([.][0-9]+)?')"
    )
    return f"case when {is_formula} then '''' || {column} else {column} end as {column}"
