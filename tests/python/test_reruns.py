"""What a second run, a partial run and a run over format 1 leave in the database."""

import gzip

import duckdb
from pytest import approx

from harness import ROOT, dbt, refusal, rows, write_csv

FIRST = [("Ben", "x", 5), ("Ben", "y", 2), ("Cy", "x", 1), ("Cy", "7", 3), ("7", "y", 4)]
# The newcomers sort first, so that keys which counted the ids would all shift.
SECOND = [("Al", "x", 2), ("Al", "a", 4), ("1", "y", 1), *FIRST]
GRID = "select user_id, item_id, prediction from prediction_grid order by all"


def test_a_partial_run_pairs_no_wrong_ids_and_leaves_no_stale_mart(tmp_path):
    entries = {"films": {"file": write_csv(tmp_path / "films.csv", FIRST)}}
    settings = {"gbe_datasets": entries, "gbe_method": "item_knn", "gbe_compare": True}
    dbt(tmp_path, "run", **settings)
    before = rows(tmp_path, GRID)
    assert rows(tmp_path, "from item_neighbors") != [] != rows(tmp_path, "from ranking_quality")

    write_csv(tmp_path / "films.csv", SECOND)
    dbt(tmp_path, "run --select +ratings", **settings)
    assert sorted(rows(tmp_path, "select user_id, item_id, rating from ratings")) == sorted(SECOND)
    known = "select user_id, item_id, rating from prediction_grid where rating is not null"
    assert sorted(rows(tmp_path, known)) == sorted(FIRST)
    assert rows(tmp_path, GRID) == [approx(row) for row in before]
    held_out = rows(tmp_path, "select user_id, item_id, rating from held_out_predictions")
    assert set(held_out) == set(FIRST)

    assert "different runs" in refusal("export", "--db", tmp_path / "gbe.duckdb", "--out", tmp_path)

    # From the checks on, with the staged ratings already moved, and by another method.
    dbt(tmp_path, "run --select stg_ids+", gbe_datasets=entries)
    assert len(rows(tmp_path, "select rating_text from stg_ratings")) == len(SECOND)
    assert sorted(rows(tmp_path, known)) == sorted(SECOND)
    assert rows(tmp_path, "from item_neighbors") == [] == rows(tmp_path, "from ranking_quality")


def test_a_mart_that_was_never_built_is_explained(tmp_path):
    entries = {"films": {"file": write_csv(tmp_path / "films.csv", FIRST)}}
    dbt(tmp_path, "run --select +recommendations", gbe_datasets=entries)
    assert "only some" in refusal("export", "--db", tmp_path / "gbe.duckdb", "--out", tmp_path)


def test_a_run_over_format_1_drops_only_its_own_tables(tmp_path, examples):
    stored = ROOT / "tests" / "fixtures" / "format_1" / "gbe.duckdb.gz"
    (tmp_path / "gbe.duckdb").write_bytes(gzip.decompress(stored.read_bytes()))
    with duckdb.connect(tmp_path / "gbe.duckdb") as connection:
        connection.execute("create table stg_mine as select 2 as mine")
    dbt(tmp_path, "build --exclude test_type:generic test_type:unit")
    names = set(rows(tmp_path, "show tables"))
    assert names == set(rows(examples, "show tables")) | {("stg_mine",), ("notes",)}
    assert rows(tmp_path, "select distinct mine, format_version from stg_mine, datasets") == [
        (2, 2)
    ]


def test_a_first_run_replaces_no_table_of_the_users(tmp_path):
    with duckdb.connect(tmp_path / "gbe.duckdb") as connection:
        connection.execute("create table ratings as select 1")
    entries = {"films": {"file": write_csv(tmp_path / "films.csv", FIRST)}}
    log = dbt(tmp_path, "run", gbe_datasets=entries, check=False).stdout
    assert "would replace gbe.main.ratings, which gbe did not build" in log
    assert rows(tmp_path, "show tables") == [("ratings",)]
    assert rows(tmp_path, "from ratings") == [(1,)]
