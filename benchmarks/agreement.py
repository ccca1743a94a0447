"""Checks that the timed programs gave the same answers."""

import sys
from pathlib import Path

import duckdb

from measure import Timing, dbt


def check_agreement(folder: Path, polars: Timing, lenskit: Timing, surprise: Timing | None) -> None:
    """The Polars script computes the baseline. The others are `regularized` with fixed settings."""
    _same_rmse("Polars", polars, folder / "gbe" / "gbe.duckdb", "baseline", 1e-9)
    ours, theirs = (
        duckdb.read_csv(folder / name / "recommendations.csv").select(columns)
        for name, columns in [("gbe", "user_id, rank, item_id"), ("polars", "user, rank, item")]
    )
    if len(ours) != len(theirs) or len(ours.except_(theirs)):
        sys.exit(f"The lists of Polars and gbe differ on {folder.name}.")

    # LensKit keeps ratings and biases in single precision.
    _same_rmse("LensKit", lenskit, _regularized(folder, sweeps=1), "regularized", 1e-5)
    if surprise:
        _same_rmse("Surprise", surprise, _regularized(folder, sweeps=10), "regularized", 1e-9)


def _regularized(folder: Path, sweeps: int) -> Path:
    damping = {"gbe_user_damping": 15, "gbe_item_damping": 10}
    dbt("run", folder, repeats=1, gbe_method="regularized", gbe_sweeps=sweeps, **damping)
    return folder / "dbt" / "gbe.duckdb"


def _same_rmse(name: str, peer: Timing, database: Path, method: str, tolerance: float) -> None:
    with duckdb.connect(database, read_only=True) as connection:
        sql = f"select rmse from rmse where split = 'test' and method = '{method}'"
        [(ours,)] = connection.sql(sql).fetchall()
    if abs(ours - peer.summary["rmse"]) > tolerance:
        sys.exit(f"{name} has a test RMSE of {peer.summary['rmse']}, and gbe {ours}.")
