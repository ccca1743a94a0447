"""Prints the tables of docs/performance.md. Arguments name the tables to make."""

import os
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from timeit import repeat

import duckdb

import variations
from agreement import check_agreement
from measure import (
    BIN,
    RELEASED,
    REPEATS,
    ROOT,
    WORK,
    Timing,
    data,
    dbt,
    entry,
    gbe,
    head,
    measure,
    peer,
    row,
)
from public import public_file, split

SHEET = ROOT / "seeds" / "critic_ratings.csv"
LOOK_UPS = ["predict 5 7", "recommend 5", "recommend 5 6 7", "recommend --rated 7=5", "similar 7"]
FROM_PANDAS = "import sys, gbe, pandas; gbe.run(pandas.read_parquet(sys.argv[1]))"


def peers() -> None:
    head("Ratings", "gbe", "gbe 0.1.0", "Polars script", "LensKit", "LensKit, until fitted")
    for size in ("1m", "10m", "25m"):
        folder = data(size)
        ours, released = gbe(folder), gbe(folder, program=RELEASED)
        polars, lenskit = peer("polars", folder), peer("lenskit", folder, "bias")
        check_agreement(folder, polars, lenskit)
        until_fitted = lenskit.summary["fitted_at"] - lenskit.summary["start"]
        row(_label(size), ours, released, polars, lenskit, f"{until_fitted:.1f} s")


def scale() -> None:
    head("Job", "Time and peak memory")
    row("`import dbt.cli.main`", measure(BIN / "python", "-c", "import dbt.cli.main"))
    row("The critics' sheet", _file(SHEET))
    with tempfile.TemporaryDirectory() as cache:
        first = _file(SHEET, program=["env", f"XDG_CACHE_HOME={cache}", BIN / "gbe"], repeats=1)
    row("The same, the first time on a machine", first)
    for size in ("10m", "100m"):
        row(f"{_label(size)}, `--memory 4GB`", gbe(data(size), "--memory", "4GB"))


def methods() -> None:
    head("Job", "gbe", "Peer", "Its time")
    for method, size, name, job in [
        ("ease", "1m", "LensKit `EASEScorer`", ["lenskit", "ease"]),
        ("ease", "10m", "implicit ALS", ["implicit"]),
        ("factorization", "10m", "LensKit `BiasedMFScorer`", ["lenskit", "biased_mf"]),
    ]:
        ours = gbe(data(size), "--method", method)
        row(f"`{method}`, {_label(size)}", ours, name, peer(job[0], data(size), *job[1:]))
    for method in ("regularized", "ease", "factorization"):
        row(f"`{method}`, 25 M", gbe(data("25m"), "--method", method, repeats=1), "", "")
    row("`item_knn`, 1 M", gbe(data("1m"), "--method", "item_knn", repeats=1), "", "")


def films() -> None:
    head("ml-latest-small", "gbe", "gbe 0.1.0")
    whole, knn = public_file("ml-latest-small"), ["--method", "item_knn"]
    train, test = split(whole, WORK / "ml-latest-small")
    for label, file, options, command in [
        ("`item_knn`, with a test file", train, [*knn, "--test", str(test)], "run"),
        ("`item_knn`, without", whole, knn, "run"),
        ("`gbe compare`, with a test file", train, ["--test", str(test)], "compare"),
        ("`gbe compare`, in 5 folds", whole, [], "compare"),
    ]:
        _file(SHEET, *(knn if command == "run" else []), command=command, repeats=1)  # To parse.
        timings = (
            _file(file, *options, command=command, program=[program], repeats=1)
            for program in (BIN / "gbe", RELEASED)
        )
        row(label, *timings)


def interfaces() -> None:
    head("At 25 M", "Time and peak memory")
    folder, out = data("25m"), WORK / "export"
    database = folder / "dbt" / "gbe.duckdb"
    row("`dbt run`", dbt("run", folder))
    row("`dbt test`", dbt("test", folder))
    row("`gbe export`", measure(BIN / "gbe", "export", "--db", database, "--out", out, out=out))
    row("of which the report", _time_report(database, out / "report.html"))
    cell = "from prediction_grid where user_id = '5' and item_id = '7'"
    row("DuckDB CLI, `select 1`", measure(BIN / "duckdb", "-readonly", database, "select 1"))
    row("DuckDB CLI, one grid cell", measure(BIN / "duckdb", "-readonly", database, cell))

    dbt("run", folder, repeats=1, gbe_method="ease")
    for words in LOOK_UPS:
        row(f"`gbe {words}`, under `ease`", measure(BIN / "gbe", *words.split(), "--db", database))
    row("`recommend_for` in an open connection, under `ease`", _time_newcomer(database))


def inputs() -> None:
    head("Input", "Time and peak memory")
    row("10 M as Parquet", gbe(variations.parquet(), suffix="parquet"))
    frame = variations.parquet() / "train.parquet"
    row("8 M from pandas, through `gbe.run`", measure(BIN / "python", "-c", FROM_PANDAS, frame))
    row("10 M with ids of 36 characters", gbe(variations.long_ids()))
    row("10 M with accented and Chinese names", gbe(variations.names()))
    row("10 M with one text id, in the last row", gbe(variations.one_late_text_id()))
    row("10 M with decimal commas", gbe(variations.decimal_commas()))
    row("10 M with times and 1% repeats", gbe(variations.repeats()))
    timed = variations.repeats() / "train.csv"
    row("8 M of those, with `--test-after`", _file(timed, "--test-after", "2020-01-01"))
    row("10 M with `--eligible`", gbe(data("10m"), "--eligible", variations.in_stock()))
    row("12.5 M clicks, by `ease`", gbe(variations.clicks(), "--implicit", repeats=1))
    row("A million users with two ratings each", gbe(variations.light_users()))
    row("1 M, and a user who rated 59,000 items", gbe(variations.one_user_rated_everything()))
    row("A sheet of 1,000 users by 5,000 items, a fifth filled", _file(variations.wide_sheet()))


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


def _file(
    file: Path,
    *options: str,
    command: str = "run",
    program: Sequence[object] = (BIN / "gbe",),
    repeats: int = REPEATS,
) -> Timing:
    out = WORK / "out"
    return measure(*program, command, file, "--out", out, *options, out=out, repeats=repeats)


def _time_report(database: Path, page: Path) -> str:
    from gbe.report import write_report
    from gbe.store.database import connect, read_datasets

    start = time.time()
    with connect(database) as connection:
        write_report(connection, read_datasets(connection, database), page)
    return f"{time.time() - start:.2f} s, a page of {page.stat().st_size / 1000:.0f} kB"


def _time_newcomer(database: Path) -> str:
    with duckdb.connect(database, read_only=True) as connection:
        sql = "from recommend_for('films', map {'7': 5, '70': 4, '700': 2, '7000': 5})"
        seconds = repeat(lambda: connection.sql(sql).fetchall(), number=1, repeat=9)
    return f"{median(seconds) * 1000:.0f} ms"


if __name__ == "__main__":
    _file(SHEET, repeats=1)  # dbt's parse is cached from here on.
    tables = (peers, scale, methods, films, interfaces, inputs, spark)
    for name in sys.argv[1:] or [table.__name__ for table in tables[:-1]]:
        next(table for table in tables if table.__name__ == name)()
