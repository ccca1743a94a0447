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
    "filtered": (pd.DataFrame(WIDE, index=[4, 0, 2]), GRID),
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


@pytest.mark.skipif(sys.platform != "linux", reason="The caps are Linux's.")
@pytest.mark.parametrize("name", OVER_A_LIMIT)
def test_a_limit_is_met_in_little_memory_and_time(tmp_path, name):
    write, limit = OVER_A_LIMIT[name]
    write(tmp_path / "input")
    (tmp_path / "work").mkdir()
    assert limit in run(sys.executable, "-c", CAPPED, cwd=tmp_path).stdout
    assert not list((tmp_path / "work").iterdir())
