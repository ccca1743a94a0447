"""Writes the marts as CSV or Parquet, in a stable order."""

from pathlib import Path

from gbe.store.database import Connection, Record, fetch, quoted, unbuilt_marts

MAX_ROWS = 1_000_000
KNN_WORK_PER_ROW = 10
SORT_KEYS = {
    "datasets": [],
    "global_mean": [],
    "user_bias": ["user_id"],
    "item_bias": ["item_id"],
    "ratings": ["user_id", "item_id"],
    "prediction_grid": ["user_id", "item_id"],
    "recommendations": ["user_id", "rank"],
    "rmse": ["split", "method"],
    "model_limits": [],
    "ranking_quality": ["split", "method"],
    "item_neighbors": ["item_id", "rank"],
}


def file_names(file_format: str) -> list[str]:
    return [f"{mart}.{file_format}" for mart in SORT_KEYS]


def export_marts(
    connection: Connection, datasets: list[Record], folder: Path, file_format: str, max_rows: int
) -> list[str]:
    """Write each current mart to `folder`. Return a note on each that is too large."""
    sizes = {
        "ratings": sum(row["train_count"] + row["test_count"] for row in datasets),
        "prediction_grid": sum(row["user_count"] * row["item_count"] for row in datasets),
    }
    too_large = {
        mart: f"its {size:,} rows are over the limit of {max_rows:,}"
        for mart, size in sizes.items()
        if size > max_rows
    }
    # A cell of item_knn reads all of its user's ratings.
    work = sum(r["train_count"] * r["item_count"] for r in datasets if r["method"] == "item_knn")
    if work > KNN_WORK_PER_ROW * max_rows:
        too_large.setdefault("prediction_grid", "with item_knn it would take long to compute")
    for mart, keys in SORT_KEYS.items():
        if mart in too_large or mart in unbuilt_marts(datasets):
            continue
        columns = ", ".join(
            _column(column["column_name"], column["column_type"], file_format)
            for column in fetch(connection, f"describe {mart}")
            if not column["column_name"].endswith("_key")
        )
        order = ", ".join(f"{mart}.{key}" for key in ["dataset", *keys])
        target = quoted(folder / f"{mart}.{file_format}")
        connection.execute(f"copy (select {columns} from {mart} order by {order}) to {target}")
    return [
        f"{mart} is left out: {reason}. Query it in the database, or use `gbe export --max-rows`."
        for mart, reason in too_large.items()
    ]


def _column(name: str, kind: str, file_format: str) -> str:
    """In a CSV, put an apostrophe before text that a spreadsheet would run as a formula."""
    column = f'"{name}"'
    if kind != "VARCHAR" or file_format != "csv":
        return column
    signs = ", ".join(str(ord(sign)) for sign in "=+-@\t\r")
    is_formula = (
        f"ascii({column}) in ({signs}) and not regexp_full_match({column}, '-[0-9]+([.][0-9]+)?')"
    )
    return f"case when {is_formula} then '''' || {column} else {column} end as {column}"
