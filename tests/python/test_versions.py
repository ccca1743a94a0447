"""Databases move between versions: in from gbe 0.1.0, and out to DuckDB 1.4."""

import gzip
import json

import duckdb
import pytest

import gbe as api
from harness import BIN, CRITICS, ROOT, gbe, refusal, rows, run

FORMAT_1 = ROOT / "tests" / "fixtures" / "format_1" / "gbe.duckdb.gz"
OBJECTS = """
    select table_name from information_schema.tables
    union all select function_name from duckdb_functions() where not internal
"""
IN_DUCKDB_1_4 = """
import sys, duckdb
assert duckdb.__version__.startswith("1.4.")
connection = duckdb.connect(sys.argv[1], read_only=True)
for (name,) in connection.sql("show tables").fetchall():
    connection.sql(f"from {name}").fetchall()
cell = "from prediction_grid where user_id = 'Param' and item_id = 'PitchPerfect2'"
print(connection.sql(cell).select("round(prediction, 2)").fetchall())
newcomer = "from recommend_for('critic_ratings', map {'Frozen': 5}) where rank = 1"
print(connection.sql(newcomer).select("item_id").fetchall())
"""


def unpack(folder):
    folder.mkdir(exist_ok=True)
    (folder / "gbe.duckdb").write_bytes(gzip.decompress(FORMAT_1.read_bytes()))
    return folder / "gbe.duckdb"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A new run in an empty folder, and one over a database of format 1 with a user's objects."""
    fresh, upgraded = tmp_path_factory.mktemp("fresh"), tmp_path_factory.mktemp("upgraded")
    with duckdb.connect(unpack(upgraded)) as connection:
        connection.execute("""
            create table stg_mine as select 2; create table held_out_predictions as select 3;
            create view liked as select count(*) from ratings where rating = 5;
        """)
    api.run(CRITICS, out=fresh).close()
    return fresh, upgraded, gbe("run", CRITICS, "--out", upgraded)


def test_format_1_answers_as_it_did(tmp_path):
    database = unpack(tmp_path / "results")
    stored = database.read_bytes()
    cell = "from prediction_grid where user_id = 'Param' and item_id = 'PitchPerfect2'"
    [(prediction,)] = rows(database.parent, f"select prediction_capped {cell}")
    predicted = gbe("predict", "Param", "PitchPerfect2", cwd=tmp_path)
    assert f"PitchPerfect2: {prediction:.2f}" in predicted
    assert "similar items" in predicted

    def items(*command):
        return [row["item_id"] for row in json.loads(gbe(*command, "--json", cwd=tmp_path))]

    assert items("recommend", "Param") == ["JungleBook", "PitchPerfect2"]
    assert items("recommend", "Param", "Dan") == ["JungleBook", "PitchPerfect2"]
    assert len(items("similar", "Frozen")) == 5
    assert "Build them again" in refusal("recommend", "--rated", "Frozen=5", cwd=tmp_path)

    gbe("export", cwd=tmp_path)
    lines = {file.stem: len(file.read_text().splitlines()) - 1 for file in tmp_path.glob("*/*.csv")}
    assert (len(lines), lines["ratings"], lines["prediction_grid"]) == (11, 61, 96)
    assert "Prashanth" in (database.parent / "report.html").read_text()
    assert database.read_bytes() == stored


def test_a_run_over_format_1_keeps_the_users_objects_and_none_of_ours(built):
    fresh, upgraded, shown = built
    theirs = ["notes", "stg_mine", "held_out_predictions_1", "liked"]
    assert sorted(rows(upgraded, OBJECTS)) == sorted(rows(fresh, OBJECTS) + [(t,) for t in theirs])
    fives = CRITICS.read_text().count("5")
    assert rows(upgraded, f"from {', '.join(theirs)}") == [(1, 2, 3, fives)]
    assert "held_out_predictions is now held_out_predictions_1" in shown


def test_what_duckdb_cannot_copy_out_of_format_1_is_kept_in_place(tmp_path):
    with duckdb.connect(unpack(tmp_path)) as connection:
        connection.execute("""
            create table staff (id int primary key, boss int references staff (id));
            insert into staff values (1, null); insert into staff values (2, 1);
        """)
    with api.run(CRITICS, out=tmp_path) as results:
        assert "needs DuckDB 2" in results.notes[0]
        assert round(results.predict("Param", "PitchPerfect2"), 2) == 2.28
    assert rows(tmp_path, "from staff order by id") == [(1, None), (2, 1)]


def test_results_open_in_duckdb_1_4(built, tmp_path):
    run(BIN / "python", "-m", "pip", "install", "--target", tmp_path, "duckdb==1.4.*")
    for folder in built[:2]:
        done = run(BIN / "python", "-c", IN_DUCKDB_1_4, folder / "gbe.duckdb", PYTHONPATH=tmp_path)
        assert done.stdout.split() == ["[(2.28,)]", "[('Deadpool',)]"]
