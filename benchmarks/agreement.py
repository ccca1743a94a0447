"""Checks that the timed programs gave the same answers."""

import sys
from pathlib import Path

import duckdb

from measure import Timing, dbt

MIDDLE = 2.75  # Of the generated scale.


def check_agreement(folder: Path, polars: Timing, lenskit: Timing) -> None:
    """The Polars script computes the baseline. LensKit is `regularized` with fixed settings."""
    _same_rmse("Polars", polars, folder / "gbe" / "gbe.duckdb", "baseline", 1e-9)
    ours, theirs = (folder / name / "recommendations.csv" for name in ("gbe", "polars"))
    # The script has no rule for items that a user would dislike, so lists with one are left out.
    different = duckdb.execute(f"""
        (select user, rank, item from '{theirs}'
         qualify min(prediction) over (partition by user) > {MIDDLE})
        except select user_id, rank, item_id from '{ours}'
    """).fetchall()
    if len(duckdb.read_csv(ours)) != len(duckdb.read_csv(theirs)) or different:
        sys.exit(f"The lists of Polars and gbe differ on {folder.name}.")

    damping = {"gbe_user_damping": 15, "gbe_item_damping": 10}
    dbt("run", folder, repeats=1, gbe_method="regularized", gbe_sweeps=1, **damping)
    # LensKit keeps ratings and biases in single precision.
    _same_rmse("LensKit", lenskit, folder / "dbt" / "gbe.duckdb", "regularized", 1e-5)


def _same_rmse(name: str, peer: Timing, database: Path, method: str, tolerance: float) -> None:
    with duckdb.connect(database, read_only=True) as connection:
        sql = f"select rmse from rmse where split = 'test' and method = '{method}'"
        [(ours,)] = connection.sql(sql).fetchall()
    if abs(ours - peer.summary["rmse"]) > tolerance:
        sys.exit(f"{name} has a test RMSE of {peer.summary['rmse']}, and gbe {ours}.")
