"""The rules that find a table and its columns, on the spellings that people use."""

import csv
import gzip
import io
import re
from functools import partial

import duckdb
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gbe.errors import GbeError
from gbe.reading.cells import read_cells
from gbe.reading.options import Options
from gbe.reading.ratings import read_ratings
from gbe.reading.titles import read_titles

# Rows are separated by "/" and ratings written user:item:rating.
GRID = "Ana:Up:5 Ana:Jaws:3 Ben:Up:4 Cy:Up:2 Cy:Jaws:1"
NUMBERED = GRID.replace("Ana", "1").replace("Ben", "2").replace("Cy", "3")
LIST = "7:10:5 7:20:3 8:10:4 9:10:2 9:20:1"
READS = [
    ("Name,Up,Jaws/Ana,5,3/Ben,4/Cy,2,1", GRID),
    ("sep=;/Name;Up;Jaws/Ana;5;3/Ben;4;/Cy;2;1", GRID),
    ("| Name | Up | Jaws |/|---|---|---|/| Ana | 5 | 3 |/| Ben | 4 | |/| Cy | 2 | 1 |", GRID),
    ("Exported,today/Answers,3//Name,Up,Jaws/Ana,5,3/Ben,4,/Cy,2,1", GRID),
    (",,,/,Film night,,/,Name,Up,Jaws/,Ana,5,3/,Ben,4,/,Cy,2,1", GRID),
    ("Name,Rate these,/,Up,Jaws/Ana,5,3/Ben,4,/Cy,2,1", GRID),
    ("Wer,Up,Jaws/,(1-5),(1-5)/Ana,5,3/Ben,4,/Cy,2,1", GRID),
    ("Name,Up,Jaws/Ana,5,3/Name,Up,Jaws/Ben,4,/Cy,2,1", GRID),
    ("Name,Age,Gender,Up,Jaws,Why?/Ana,21,1,5,3,fun/Ben,22,2,4,,/Cy,30,1,2,1,10", GRID),
    ("Email Address,Name,Up,Jaws/a@x.org,Ana,5,3/b@x.org,Ben,4,/c@x.org,Cy,2,1", GRID),
    ("Team,Who,Up,Jaws/red,Ana,5,3/red,Ben,4,/blue,Cy,2,1", GRID),
    ("Name,Up,Jaws,/Ana,5,3,4/Ben,4,,4/Cy,2,1,1.5/,3.67,2,", GRID),
    ("Name,Up,Jaws,User Avg/Ana,5,3,4/Ben,4,,4/Cy,2,1,1.5/Max,5,3,/Movie Avg,3.7,2,", GRID),
    ("Name,Up,Jaws/Ana,5,3/Ben,4,/Max,2,1/Average,3.7,2", GRID.replace("Cy", "Max")),
    *(
        (f"Name,{a},{b}/Ana,5,3/Ben,4,/Cy,2,1", GRID.replace("Up", a).replace("Jaws", b))
        for a, b in [("Time", "Total Recall"), ("Stars", "Her"), ("Movie 1", "Movie 2"), ("1", "2")]
    ),
    ("Ana,5,3/Ben,4,/Cy,2,1", GRID.replace("Up", "column 2").replace("Jaws", "column 3")),
    ("Title,Year,Genre,Ana,Ben,Cy/Up,2009,Family,5,4,2/Jaws,1975,Horror,3,,1", GRID),
    ("Teilnehmer,Up,Jaws/1,5,3/2,4,/3,2,1", NUMBERED),
    (",Up,Jaws/1,5,3/2,4,/3,2,1", NUMBERED),
    ("ID,Name,Up,Jaws/1,,5,3/2,,4,/3,,2,1", NUMBERED),
    ("Time,Up,Jaws,Comments/9:00,5,3,great/9:05,4,,meh/9:10,2,1,long", NUMBERED),
    ("Up,Jaws,What next/5,3,more/4,,less/2,1,same", NUMBERED),
    ("RATING,MOVIEID,USERID/5,10,7/3,20,7/4,10,8/2,10,9/1,20,9", LIST),
    (",user_id,item_id,rating/0,7,10,5/1,7,20,3/2,8,10,4/3,9,10,2/4,9,20,1", LIST),
    ("User-ID;ISBN;Book-Rating/7;10;5/7;20;3/8;10;4/9;10;2/9;20;1", LIST),
    ("Kunde,Ware,Wert/7,10,5/7,20,3/8,10,4/9,10,2/9,20,1", LIST),
    ("user,item,rating/7,10,5/7,20,3/8,10,4/9,10,2/9,20,1/Total,,15", LIST),
    ("user,title,movieId,rating/7,a,10,5/7,b,20,3/8,a,10,4/9,a,10,2/9,b,20,1", LIST),
    (" 7  10 5/7 20  3 /8 10 4/9 10 2/9 20 1", LIST),
    ("Ana,Up,5/Ana,Jaws,3/Ben,Up,4/Cy,Up,2/Cy,Jaws,1", GRID),
    ("who,what,liked/Ana,Up,5/Ana,Jaws,3/Ben,Up,4/Cy,Up,2/Cy,Jaws,1", GRID),
    ("Name,Film,Your rating (1-5)/Ana,Up,5/Ana,Jaws,3/Ben,Up,4/Cy,Up,2/Cy,Jaws,1", GRID),
    ("user_id,name,rating/Ana,Up,5/Ana,Jaws,3/Ben,Up,4/Cy,Up,2/Cy,Jaws,1", GRID),
    ("Name,Up,Jaws,Ave.,No. seen/Ana,5,3,4,2/Ben,4,,4,1/Cy,2,1,1.5,2/Std. Dev.,1.5,1.4,,", GRID),
    (
        "Name,Up,Jaws/Ana,5,3/Ben,4,/Cy,2,1/Schnitt,3.67,2/# of ratings,3,2/Mean out of 5,3.7,2",
        GRID,
    ),
    ("Name,Up,Jaws/Year,2009,1975/Ana,5,3/Ben,4,/Cy,2,1", GRID),
    ("Name,Rate [Up],Rate [Jaws],How often?/Ana,5,3,1/Ben,4,,2/Cy,2,1,5", GRID),
    ("Gender,Up,Jaws/F,5,3/M,4,/F,2,1", NUMBERED),
    ("Respondent ID,First Name,Last Name,Rate these,/,,,Up,Jaws/1,,,5,3/2,,,4,/3,,,2,1", NUMBERED),
    (
        'StartDate,Q0,Q1_1,Q1_2/Start,Name,Rate it - Up,Rate it - Jaws/"{""a""}","{""b""}",,/'
        "2026-03-01,Ana,5,3/2026-03-01,Ben,4,/2026-03-02,Cy,2,1",
        GRID,
    ),
    (
        "Email,Name,Which movie?,How would you rate it?,Times/"
        "a@x,A,Up,5,1/a@x,A,Jaws,3,1/b@x,B,Up,4,2",
        "a@x:Up:5 a@x:Jaws:3 b@x:Up:4",
    ),
    ("Name,Dune [1984],Dune [2021],Up/Ana,2,5,3", "Ana:Dune [1984]:2 Ana:Dune [2021]:5 Ana:Up:3"),
    ("user1,item1,5/user2,item1,3", "user1:item1:5 user2:item1:3"),
    ("user,item,rating/Ana,Up,5", "Ana:Up:5"),
    ("Name,Up/Ana,5", "Ana:Up:5"),
    ("Name,Up,Jaws/Ana,5,3", "Ana:Up:5 Ana:Jaws:3"),
]
OVERRIDES = [
    ("Name,Up,Jaws/Ana,5,3/Critics,1,1/Ben,4,/Cy,2,1", {"ignore": ["Critics"]}, GRID),
    ("a,b,c/5,10,7/3,20,7/4,10,8/2,10,9/1,20,9", {"user": "c", "item": "2", "rating": "A"}, LIST),
    ("Name,Age,Jaws/Ana,5,3/Ben,4,/Cy,2,1", {"keep": ["Age"]}, GRID.replace("Up", "Age")),
    ("Name,Up,Jaws/Ana,5,3/Ben,4,/Mean,2,1", {"keep": ["Mean"]}, GRID.replace("Cy", "Mean")),
    ("Movie,Up,Jaws/Ana,5,3/Ben,4,/Cy,2,1", {"items_in_rows": False}, GRID),
    (
        "Name,Up,X,Jaws/Ana,5,1,3/Ben,4,2,skip/Cy,2,3,1",
        {"ignore": ["x"], "missing": ["Skip"]},
        GRID,
    ),
]
STOPS = [
    ("Name,Up,Old/Ana,5,3/Ben,4,/Cy,2,1", "--keep 'Old'"),
    ("Name,Up,Jaws/Ana,5,4/Ben,4,2/Cy,2,44/Di,1,55", "Jaws"),
    ("Person,Restaurant,Food,Service/Ana,A,5,3/Ana,B,3,2/Ben,A,4,4/Ben,C,2,1", "--rating"),
    ("user,rating/Ana,5/Ben,3", "--item"),
    ("userId,movieId/1,10/1,20/2,10", "--rating"),
    ("user,item,score,stars/a,x,1,2/a,y,2,3", "--rating"),
    ("A,B,C/5,3,4/5,4,2/4,3,1/4,4,4", "--layout"),
    ("Name,Up,Jaws/Ana,good,bad/Ben,fine,good", "good"),
    ("Name,Up,,Jaws/Ana,5,1,3/Ben,4,5,2", "--ignore 3"),
    ("Name,Seen,Up,Jaws/Ana,7,5,3/Ben,12,4,2/Cy,8,1,1", "Seen"),
    ('Name,Up/"Ana,5/Ben,4', "line 2"),
    ("", "no ratings"),
    ("," * 20_001 + "/Ana,1", "20,000"),
    ("x" * 1_000_001, "1,000,000"),
]


def ratings_in(path, **options):
    reading = read_ratings(path, Options(**options), path.with_name("tidy"))
    numbers, cells = reading.table.meanings.numbers, list(reading.plan.cells(reading.table.rows))
    assert not [cell for cell in cells if reading.table.meanings.is_text(cell.rating)]
    return sorted((c.user, c.item, numbers[c.rating]) for c in cells if c.rating in numbers)


def saved(folder, text):
    path = folder / "ratings.csv"
    path.write_text(text.replace("/", "\n"), encoding="utf-8")
    return path


def expected(text):
    return sorted((u, i, float(r)) for u, i, r in re.findall(r"(\S+?):(.+?):(\d)", text))


@pytest.mark.parametrize(("text", "options", "ratings"), [(t, {}, r) for t, r in READS] + OVERRIDES)
def test_reads(tmp_path, text, options, ratings):
    assert ratings_in(saved(tmp_path, text), **options) == expected(ratings)


@pytest.mark.parametrize(("text", "named"), STOPS, ids=lambda value: value[:30])
def test_stops(tmp_path, text, named):
    with pytest.raises(GbeError) as caught:
        ratings_in(saved(tmp_path, text))
    assert named in " ".join(caught.value.args)


def test_cells():
    numbers = {"3,5": 3.5, "5.0": 5, "5 - Superb": 5, "4 (good)": 4, "4 stars": 4, "−1": -1}
    numbers |= {"1 - Would not watch again": 1, "0": 0, ".5": 0.5, "2. Poor": 2}
    gaps = {"", "?", "NA", "n/a", "#N/A", "-", "NaN", "Not seen", "0 - Haven't seen it"}
    texts = {"4o", "4 or 5", "3-4", "4/5", "1,250", "inf", "1e999", "Not worth watching", "four"}
    meanings = read_cells([*numbers, *gaps, *texts], [])
    assert (meanings.numbers, meanings.gaps) == (numbers, gaps)


def test_parquet_and_gzip(tmp_path):
    text = saved(tmp_path, READS[0][0].replace("4/", "4,/"))
    duckdb.read_csv(text).write_parquet(str(tmp_path / "a[1].bin"))
    (tmp_path / "b.gz").write_bytes(gzip.compress(text.read_bytes()))
    assert ratings_in(tmp_path / "a[1].bin") == ratings_in(tmp_path / "b.gz") == expected(GRID)


def test_workbook_sheets_and_limit(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "book.xlsx"
    book.active.append(["Cover page"])
    for title, rating in [("Spring", 5), ("Autumn", 2)]:
        sheet = book.create_sheet(title)
        sheet.append(["Name", 1917])
        sheet.append(["Ana", rating])
    book.save(path)
    assert ratings_in(path) == [("Ana", "1917", 5)]
    assert ratings_in(path, sheet="autumn") == [("Ana", "1917", 2)]
    with pytest.raises(GbeError, match="Spring, Autumn"):
        ratings_in(path, sheet="Winter")
    sheet["XFD1048576"] = 1
    book.save(path)
    with pytest.raises(GbeError, match="20,000,000"):
        ratings_in(path)


@pytest.mark.parametrize(
    "text", ["movieId,title,genres/01,Up,a|b", "01::Up::a|b", "Title;Year;Movie ID/Up;2009;01"]
)
def test_titles(tmp_path, text):
    read_titles(saved(tmp_path, text), Options(), tmp_path / "tidy")
    assert (tmp_path / "tidy").read_text() == '"item","title"\n"01","Up"\n'


names = partial(
    st.lists, st.text("xqzé ,;\"'|\n<", min_size=1, max_size=6).map("K{}k".format), unique=True
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    users=names(min_size=2, max_size=6),
    items=names(min_size=2, max_size=5),
    delimiter=st.sampled_from(",;\t|"),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    gap=st.sampled_from(["", "NA", "?"]),
    is_wide=st.booleans(),
    random=st.randoms(use_true_random=False),
)
def test_any_table_reads_back(
    tmp_path_factory, users, items, delimiter, line_end, gap, is_wide, random
):
    known = {
        (u, i): random.randint(2, 10) / 2 for u in users for i in items if random.random() < 0.7
    }
    known[users[0], items[0]] = 3.0
    if is_wide:
        lines = [["Name", *items]] + [[u, *(known.get((u, i), gap) for i in items)] for u in users]
    else:
        lines = [["Stars", "Item", "User"]] + [[r, i, u] for (u, i), r in known.items()]
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\r\n").writerows(lines)
    path = tmp_path_factory.mktemp("table") / "ratings.txt"
    path.write_bytes(text.getvalue().replace("\r\n", line_end).encode())
    assert ratings_in(path) == sorted((u, i, r) for (u, i), r in known.items())
