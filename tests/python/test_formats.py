"""Workbooks, Parquet, JSON and tables in memory follow the rules of a text file, within limits."""

import gzip
import json
import sys

import duckdb
import openpyxl
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from harness import run
from readings import GRID, LIST, NUMBERED, expected, question, ratings_in, saved

WIDE = {"Name": ["Ana", "Ben", "Cy"], "Up": [5, 4, 2], "Jaws": [3, None, 1]}
LONG = {"user": [7.0, 7.0, 8.0, 9.0, 9.0], "item": [10, 20, 10, 10, 20], "rating": [5, 3, 4, 2, 1]}
FRAMES = {
    **{
        f"wide {make.__module__}": (make(WIDE), GRID)
        for make in (pd.DataFrame, pl.DataFrame, pa.table)
    },
    **{
        f"long {make.__module__}": (make(LONG), LIST)
        for make in (pd.DataFrame, pl.LazyFrame, pa.table)
    },
    "named index": (pd.DataFrame(WIDE).set_index("Name"), GRID),
    "unnamed index": (pd.DataFrame(WIDE).set_index("Name").rename_axis(None), GRID),
    "index of numbers": (pd.DataFrame(WIDE, index=[1, 2, 3]).drop(columns="Name"), NUMBERED),
    "pivot": (pd.DataFrame(LONG).pivot(index="user", columns="item", values="rating"), LIST),
    "pivot with two levels": (pd.DataFrame(LONG).pivot(index="user", columns="item"), LIST),
    "turned pivot": (pd.DataFrame(LONG).pivot(index="item", columns="user", values="rating"), LIST),
    "series": (pd.DataFrame(LONG).set_index(["user", "item"])["rating"], LIST),
    "shuffled": (pd.DataFrame(LONG, index=[4, 0, 4, 9, 2]).set_axis(range(3), axis=1), LIST),
    "matrix": (pd.DataFrame([[5, 3], [4, None]]), "0:0:5 0:1:3 1:0:4"),
}


@pytest.mark.parametrize("name", FRAMES)
def test_tables_in_memory(tmp_path, name):
    frame, ratings = FRAMES[name]
    assert ratings_in(tmp_path, frame) == expected(ratings)


def test_other_objects_are_refused(tmp_path):
    assert "is a list" in question(tmp_path, [1, 2])


def test_parquet_json_and_gzip(tmp_path):
    text = saved(tmp_path, "Name,Up,Jaws/Ana,5,3/Ben,4,/Cy,2,1")
    records = [{"Name": "Ben", "Up": 4}, {"Name": "Ana", "Up": "5", "Jaws": 3}]
    records.append({"Jaws": 1.0, "Up": 2, "Name": "Cy"})
    duckdb.read_csv(text).write_parquet(str(tmp_path / "a[1].bin"))
    (tmp_path / "b").write_bytes(gzip.compress(text.read_bytes()))
    (tmp_path / "c").write_text(json.dumps(records, indent=1))
    (tmp_path / "d").write_bytes(gzip.compress("\n".join(map(json.dumps, records)).encode()))
    for name in ["a[1].bin", "b", "c", "d"]:
        assert ratings_in(tmp_path, tmp_path / name) == expected(GRID), name


def test_the_encoding_message_shows_each_spelling(tmp_path):
    (tmp_path / "a.csv").write_bytes("Name,港口灯火\nAna,5\n".encode("gbk"))
    assert "gb18030 (港口灯火)" in question(tmp_path, tmp_path / "a.csv")


def test_workbook(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "book.xlsx"
    book.active.append(["Cover page"])
    for title, rating in [("Spring", 5), ("Autumn", 2), ("Unsaved", "=1+1")]:
        sheet = book.create_sheet(title)
        sheet.append(["Name", 1917, "Up", "Average"])
        sheet.append(["Ana", rating, "#N/A" if title != "Unsaved" else 4, "=AVERAGE(B2:C2)"])
    book.save(path)
    assert ratings_in(tmp_path, path) == [("Ana", "1917", 5)]
    assert ratings_in(tmp_path, path, sheet="autumn") == [("Ana", "1917", 2)]
    assert ("Ana", "1917", "#UNCOMPUTED") in ratings_in(tmp_path, path, sheet="Unsaved")
    assert "Spring, Autumn" in question(tmp_path, path, sheet="Winter")


def far_cell(path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(path)


def writing(make):
    return lambda path: path.write_bytes(make())


HEADER = b"user,item,rating\n"
OVER_A_LIMIT = {
    "short rows": (writing(lambda: b"x," * 19_000 + b"\n" + b"a,1\n" * 40_000), "20,000,000 cells"),
    "columns": (writing(lambda: b"x," * 20_001 + b"\na,1\n"), "20,000 columns"),
    "line": (writing(lambda: b"x" * 5_000_000), "1,000,000 characters"),
    "blank gzip": (writing(lambda: gzip.compress(b"\n" * 10**7) * 100), "200 times"),
    "full gzip": (writing(lambda: gzip.compress(HEADER + b"a,b,1\n" * 10**6) * 100), "200 times"),
    "blank lines": (writing(lambda: HEADER + b"\n" * 10**7), "2,000,000 empty lines"),
    "far cell": (far_cell, "20,000,000 cells"),
}
CAPPED = """
import resource, sys
from pathlib import Path
resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
from gbe.errors import GbeError
from gbe.reading import describe
from gbe.reading.options import Options
try:
    describe(Path("input"), None, None, None, Options(), Path("work"))
except GbeError as error:
    print(error)
"""


<<<<<<< HEAD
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
=======
@pytest.mark.skipif(sys.platform != "linux", reason="The caps are Linux's.")
@pytest.mark.parametrize("name", OVER_A_LIMIT)
def test_a_limit_is_met_in_little_memory_and_time(tmp_path, name):
    write, limit = OVER_A_LIMIT[name]
    write(tmp_path / "input")
    (tmp_path / "work").mkdir()
    assert limit in run(sys.executable, "-c", CAPPED, cwd=tmp_path).stdout
    assert not list((tmp_path / "work").iterdir())
>>>>>>> c53a048 (Test each reading against the contents, and ask where it fails)
