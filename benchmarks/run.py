"""Prints the tables of docs/performance.md. Arguments name the tables to make."""

import os
import sys
import tempfile
import time
from pathlib import Path

import duckdb

import variations
from agreement import check_agreement
from measure import BIN, ROOT, WORK, data, dbt, entry, gbe, head, measure, peer, row

# Surprise makes lists for this many users. Its time for any more is extrapolated.
SURPRISE_USERS = 6040


def peers() -> None:
    head("Ratings", "gbe", "Polars script", "LensKit", "LensKit, until fitted", "Surprise")
    for size in ("1m", "10m", "25m"):
        folder = data(size)
        ours, polars = gbe(folder), peer("polars", folder)
        lenskit = peer("lenskit", folder)
        surprise = peer("surprise", folder, SURPRISE_USERS) if size != "25m" else None
        check_agreement(folder, polars, lenskit, surprise)
        until_fitted = lenskit.summary["fitted_at"] - lenskit.summary["start"]
        row(_label(size), ours, polars, lenskit, f"{until_fitted:.1f} s", surprise or "not run")


def scale() -> None:
    head("Job", "Time and peak memory")
    row("`import dbt.cli.main`", measure(BIN / "python", "-c", "import dbt.cli.main"))
    sheet, out = ROOT / "seeds" / "critic_ratings.csv", WORK / "critics"
    row("The critics' sheet", measure(BIN / "gbe", "run", sheet, "--out", out, out=out))
    for size in ("10m", "100m"):
        row(f"{_label(size)}, `--memory 4GB`", gbe(data(size), "--memory", "4GB"))


def methods() -> None:
    head("Job", "Time and peak memory")
    row("`regularized`, 25 M", gbe(data("25m"), "--method", "regularized"))
    row("Surprise item `KNNBaseline`, 1 M, without lists", peer("surprise", data("1m"), 0))
    for size in ("1m", "10m", "25m"):
        row(f"`item_knn`, {_label(size)}", gbe(data(size), "--method", "item_knn"))
    row("`gbe compare` with a test file, 1 M", gbe(data("1m"), command="compare"))
    out = WORK / "folds"
    folds = measure(BIN / "gbe", "compare", data("1m") / "train.csv", "--out", out, out=out)
    row("`gbe compare` by cross-validation, 0.8 M", folds)


def interfaces() -> None:
    head("At 25 M", "Time and peak memory")
    folder, out = data("25m"), WORK / "export"
    database = folder / "dbt" / "gbe.duckdb"
    row("`dbt run`", dbt("run", folder))
    row("`dbt test`", dbt("test", folder))
    row("`gbe export`", measure(BIN / "gbe", "export", "--db", database, "--out", out, out=out))
    row("of which the report", _time_report(database, out / "report.html"))
    row("`import duckdb`", measure(BIN / "python", "-c", "import duckdb"))
    row("`gbe predict`", measure(BIN / "gbe", "predict", 5, 7, "--db", database))
    row("`gbe recommend`", measure(BIN / "gbe", "recommend", 5, "--db", database))
    cell = "from prediction_grid where user_id = '5' and item_id = '7'"
    row("DuckDB CLI, `select 1`", measure(BIN / "duckdb", "-readonly", database, "select 1"))
    row("DuckDB CLI, one grid cell", measure(BIN / "duckdb", "-readonly", database, cell))


def inputs() -> None:
    head("Input", "Time and peak memory")
    row("10 M as Parquet", gbe(variations.parquet(), suffix="parquet"))
    row("10 M with ids of 36 characters", gbe(variations.long_ids()))
    row("10 M with times and 1% repeats", gbe(variations.repeats()))
    row("A million users with two ratings each", gbe(variations.light_users()))
    folder = variations.one_user_rated_everything()
    row("1 M, and a user who rated 59,000 items", gbe(folder))
    row("The same, by `item_knn`", gbe(folder, "--method", "item_knn"))
    sheet, out = variations.wide_sheet(), WORK / "wide"
    timing = measure(BIN / "gbe", "run", sheet, "--out", out, out=out)
    row("A sheet of 1,000 users by 5,000 items, a fifth filled", timing)


def spark() -> None:
    from cluster import Cluster

    head("`dbt run`, 10 M", "Time")
    row("DuckDB, from CSV", f"{dbt('run', data('10m')).seconds:.0f} s")

    os.environ["GBE_EXECUTOR_MB"] = "4096"
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(Path(folder))
        tables, start = {"films": cluster.load(entry(data("10m")))}, time.time()
        if not cluster.dbt("run", "--quiet", gbe_datasets=tables).success:
            sys.exit("The Spark run failed.")
        row("Spark, from tables, in a running session", f"{time.time() - start:.0f} s")


def _label(size: str) -> str:
    return size.replace("m", " M")


def _time_report(database: Path, page: Path) -> str:
    from gbe.summary.facts import gather

    from gbe.report.page import write_report
    from gbe.store.database import read_datasets

    start = time.time()
    with duckdb.connect(database, read_only=True) as connection:
        write_report([gather(connection, one) for one in read_datasets(connection, database)], page)
    return f"{time.time() - start:.2f} s, a page of {page.stat().st_size / 1000:.0f} kB"


if __name__ == "__main__":
    tables = {one.__name__: one for one in (peers, scale, methods, interfaces, inputs, spark)}
    for name in sys.argv[1:] or list(tables)[:-1]:
        tables[name]()
