"""What gbe_datasets takes, and how `dbt run` stops on what it cannot take."""

import shutil
from unicodedata import normalize

import duckdb
import pytest

from gbe.reading.cells import cleaned
from harness import dbt, rows, write_csv

TIMED = ("user", "item", "rating", "timestamp")
AFTER = "2026-03-20"
GOOD = [("a", "x", 4), ("a", "y", 2), ("b", "x", 5)]


def test_inputs(tmp_path):
    def repeat(name, earlier, later, *others):
        lines = [("a", "x", 5, later), (" a", "x", 1, earlier), *others]
        return {"file": write_csv(tmp_path / f"{name}.csv", lines, TIMED)}

    odd = tmp_path / "k=v" / "o'k [1]* {{ 1 }}.csv"
    odd.parent.mkdir()
    odd.write_text('Who;"Up; again";a\n"NA";4,5;?\nnull;;2\n')
    (odd.parent / "o'k 1x {{ 1 }}.csv").write_text("Who;Up;a\nother;1;1\n")
    duckdb.sql("select 7 as u, 8 as i, 3.7::float as r").write_parquet(str(tmp_path / "p.parquet"))
    many = [f"film {number}" for number in range(5000)]
    wide = write_csv(tmp_path / "wide.csv", [["a", *[""] * 4999, 3]], ["who", *many])
    decimals = "select 7::decimal(20, 10) as user, 8::double as item, 3 as rating"
    duckdb.sql(decimals).write_parquet(str(tmp_path / "decimals.parquet"))
    typed = [("Zoë  B", "x", 1), ("Zoe\u0308\u00a0B ", "x", 2), ("ｚoë b", "X", 6), (" 7", "x", 4)]
    typed = {"file": write_csv(tmp_path / "typed.csv", [*typed, ("7", "x", 5)])}
    worded = [("a", "x", " superb"), ("a", "y", 1), ("a", "z", "skip it")]
    worded = {"file": write_csv(tmp_path / "worded.csv", worded), "missing": ["Skip it"]}
    good = write_csv(tmp_path / "good.csv", GOOD[:1])
    (tmp_path / "excel.csv").write_bytes(b'Who,"Star\nWars"\r\na,5\r\n')
    (tmp_path / "unix.csv").write_bytes(b'Who,"Star\r\nWars"\na,5\n')
    latest, wrapped = [("a", "x", 5)], [("a", "Star Wars", 5)]
    cases = {
        "epoch": (repeat("epoch", 999, 1000), latest),
        "iso": (repeat("iso", "2026-03-01T11:00:00+02:00", "2026-03-01 10:00:00Z"), latest),
        "form": (repeat("form", "9/14/2026 9:00:11", "10/2/2026 8:00:00"), latest),
        "day first": (repeat("day", "4/3/2026", "3/4/2026", ("b", "x", "", "25/4/2026")), latest),
        "zone": (
            repeat("zone", "2026/03/14 11:00:00 AM GMT+1", "2026/03/14 1:00:00 PM EST"),
            latest,
        ),
        "dashes": (repeat("dashes", "14-03-2026", "02-04-2026"), latest),
        "millis": (repeat("millis", 999_999_999_999, 1_000_000_000_000), latest),
        "year": (repeat("year", 20161231, 20170131), latest),
        "same time": (repeat("same", 5, 5), [("a", "x", 3)]),
        "no time": (repeat("none", 1, 2) | {"time": False}, [("a", "x", 3)]),
        "missing": (repeat("missing", 1, 2) | {"missing": "5.0"}, [("a", "x", 1)]),
        "{{ odd }}'": (
            {"file": str(odd), "layout": "wide"},
            [("NA", "Up; again", 4.5), ("null", "a", 2)],
        ),
        "parquet": (
            {"file": str(tmp_path / "p.parquet"), "user": "U", "item": 2, "rating": "r"},
            [("7", "8", 3.7)],
        ),
        "decimals": ({"file": str(tmp_path / "decimals.parquet")}, [("7", "8", 3)]),
        "one case": (typed | {"ignore_case": True}, [("7", "X", 4.5), ("Zoë B", "X", 3)]),
        "two cases": (
            typed | {"ignore_case": False},
            [("7", "x", 4.5), ("Zoë B", "x", 1.5), ("ｚoë b", "X", 6)],
        ),
        "words": (worded | {"words": {"Superb": 5, 1: 4}}, [("a", "x", 5), ("a", "y", 4)]),
        "blank count": (
            {
                "file": write_csv(tmp_path / "n.csv", [("a", "x", ""), ("a", "x", 2)]),
                "implicit": True,
            },
            [("a", "x", 3)],
        ),
        "items in rows": (
            {"file": str(odd), "layout": "wide", "items_in_rows": True},
            [("Up; again", "NA", 4.5), ("a", "null", 2)],
        ),
        "from the environment": (
            {
                "file": good.replace("good", "{{ env_var('NO_SUCH_VARIABLE', 'good') }}"),
                "scale": [1, '{{ env_var("NO_SUCH_VARIABLE", 5) | as_number }}'],
            },
            GOOD[:1],
        ),
        **{
            name: ({"file": str(tmp_path / f"{name}.csv"), "layout": "wide"}, wrapped)
            for name in ("excel", "unix")
        },
        "5,000 items": ({"file": wide, "layout": "wide"}, [("a", "film 4999", 3)]),
    }
    dbt(tmp_path, "run", gbe_datasets={name: entry for name, (entry, _) in cases.items()})
    sql = "select user_id, item_id, rating from ratings where dataset = ? order by all"
    assert {name: rows(tmp_path, sql, name) for name in cases} == {
        name: ratings for name, (_, ratings) in cases.items()
    }
    sql = "select dataset, rated_at::text from ratings where dataset in ? order by all"
    assert rows(tmp_path, sql, ["day first", "epoch", "iso", "no time", "year", "millis"]) == [
        ("day first", "2026-04-03 00:00:00"),
        ("epoch", None),
        ("iso", "2026-03-01 10:00:00"),
        ("millis", "2001-09-09 01:46:40"),
        ("no time", None),
        ("year", "2017-01-31 00:00:00"),
    ]


def test_bad_input_stops_before_any_mart_is_replaced(examples, tmp_path):
    def file(name, *lines):
        return write_csv(tmp_path / f"{name}.csv", lines)

    counted = [("a", "x", 4, 2020), ("a", "y", 2, 20270101)]
    unclear = [("a", "x", 5, "3/4/2026"), ("a", "x", 1, "4/3/2026")]
    entries = {
        "a typo": {"file": file("typo", *GOOD, ("b", "y", "4o"))},
        "blank": {"file": file("blank", *GOOD, ("", "y", 3))},
        "both": {"file": file("good", *GOOD), "test_file": file("both", ("b", "x", 1))},
        "case": {"file": file("case", *GOOD, ("A", "y", 3))},
        "clicks": {"file": file("clicks", ("a", "x", 1), ("b", "x", 1))},
        "code": {"file": file("code", *GOOD, ("b", "y", 99))},
        "counter": {"file": write_csv(tmp_path / "t.csv", counted, TIMED), "test_after": AFTER},
        "counts": {"file": file("counts", *GOOD, *((n, "x", n) for n in (1, 3, 12, 40, 99, 700)))},
        "date": {"file": write_csv(tmp_path / "date.csv", unclear[:1], TIMED), "test_after": AFTER},
        "empty": {"file": file("empty", ("a", "x", "NA"))},
        "fine": {"file": file("nine", *GOOD, ("b", "y", 9)), "strict_codes": False},
        "fine too": {"file": file("nine", *GOOD, ("b", "y", 9)), "scale": [1, 10]},
        "labelled": {
            "file": file("labelled", *GOOD, ("c", "x", "0 - Unseen"), ("c", "y", "0 (eh)"))
        },
        "nine": {"file": file("nine", *GOOD, ("b", "y", 9))},
        "off": {"file": file("good", *GOOD), "scale": [1, 4]},
        "returns": {"file": file("returns", *GOOD, ("b", "y", -1)), "implicit": True},
        "slip": {"file": file("slip", *GOOD, ("b", "y", 44))},
        "stock": {"file": file("good", *GOOD), "eligible_file": file("stock", ("z", "z", 1))},
        "time": {"file": write_csv(tmp_path / "time.csv", unclear, TIMED)},
    }
    entries["width"] = {"file": file("width", *GOOD, ("ａ", "y", 3))}
    entries["zero"] = {"file": file("zero", *GOOD, ("c", "x", 0), ("c", "y", 0))}
    shutil.copy(examples / "gbe.duckdb", tmp_path)
    log = dbt(tmp_path, "run", gbe_datasets=entries, check=False).stdout
    assert "typo.csv, user 'b', item 'y': '4o' is not a rating" in log
    assert rows(
        tmp_path, "select problem, item_id, found from stg_problems order by dataset, priority"
    ) == [
        ("unreadable_number", "y", "4o"),
        ("blank_id", "y", None),
        ("both_splits", "x", None),
        ("letter_case", None, "the users 'A' and 'a'"),
        ("all_equal", "x", "1"),
        ("code", "y", "99"),
        ("unclear_split", "x", "2020"),
        ("counts", "x", "700"),
        ("unclear_split", "x", "3/4/2026"),
        ("one_sided_split", None, "from 2026-03-20"),
        ("no_ratings", None, None),
        ("gap_elsewhere", "y", "0 (eh)"),
        ("code", "y", "9"),
        ("off_scale", "x", "5"),
        ("negative_count", "y", "-1"),
        ("code", "y", "44"),
        ("no_common_id", None, str(tmp_path / "stock.csv")),
        ("unclear_time", "x", "3/4/2026"),
        ("letter_case", None, "the users 'a' and 'ａ'"),
        ("common_zero", "x", "0"),
    ]
    for mart in ["ratings", "prediction_grid", "recommendations", "rmse", "datasets"]:
        sql = f"from {mart} order by all"
        assert rows(tmp_path, sql) == rows(examples, sql)


@pytest.mark.parametrize(
    ("entry", "settings", "named"),
    [
        (None, {}, "Run `dbt seed` first"),
        ({"file": "nowhere.csv"}, {}, "nowhere.csv does not exist"),
        ({"rating": "stars"}, {}, "no rating column 'stars'. Its columns are: user, item, rating"),
        ({"layuot": "wide"}, {}, "a setting is 'layuot'"),
        ({"test_after": "2017-01-01"}, {}, "has no time column, which `test_after` needs"),
        ({}, {"gbe_topn": 3}, "'gbe_topn'"),
        ({}, {"gbe_method": "knn"}, "gbe_method is 'knn'"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, entry, settings, named):
    if entry is not None:
        entries = {"films": {"file": write_csv(tmp_path / "good.csv", GOOD)} | entry}
        settings = settings | {"gbe_datasets": entries}
    done = dbt(tmp_path, "run", check=False, **settings)
    assert done.returncode != 0
    assert named in done.stdout
    assert "Traceback" not in done.stdout


def test_the_caps_bound_the_pairs_and_the_floor_can_be_lifted(tmp_path):
    sizes = {"few": 2, "some": 8, "most": 30}
    lines = [(user, item, 1 + item % 5) for user, size in sizes.items() for item in range(size)]
    entries = {
        "in order": {"file": write_csv(tmp_path / "a.csv", lines)},
        "reversed": {"file": write_csv(tmp_path / "b.csv", lines[::-1])},
        "alone": {"file": write_csv(tmp_path / "c.csv", lines[10:])},
    }
    settings = {"gbe_max_user_ratings": 12, "gbe_max_pairs": 84, "gbe_min_ratings": 0}
    dbt(tmp_path, "run", gbe_datasets=entries, gbe_method="item_knn", **settings)
    kept = "select count(*) from int_item_knn_ratings natural join user_bias group by user_key"
    # (2² + 8² + 10²) / 2 = 84, and a user alone is held by the other cap.
    assert sorted(rows(tmp_path, kept)) == [(2,), (2,), (8,), (8,), (10,), (10,), (12,)]
    sql = "select user_id, rank, item_id from recommendations where dataset = ? order by all"
    assert rows(tmp_path, sql, "in order") == rows(tmp_path, sql, "reversed") != []
    assert rows(tmp_path, "select distinct min_ratings from datasets") == [(0,)]


def test_an_id_is_the_same_in_every_unicode_form(tmp_path):
    """Each character that has another form, and each pair that joins into one."""
    letters = [chr(code) for code in range(0xA1, 0xD800) if chr(code).isprintable()]
    changed = [letter for letter in letters if normalize("NFD", letter) != letter]
    ids = [
        *changed,
        *(normalize("NFD", letter) for letter in changed),
        "\u3000é\u00a0 é\u200bé\u200b\n",
    ]
    lines = [(number, name, 1 + number % 5) for number, name in enumerate(ids)]
    entry = {"file": write_csv(tmp_path / "ids.csv", lines), "ignore_case": False}
    dbt(tmp_path, "run --select +ratings", gbe_datasets={"ids": entry})
    found = rows(tmp_path, "select item_id from ratings order by user_id::int")
    wanted = [*(normalize("NFC", name) for name in ids[:-1]), "é é\u200bé"]
    assert [name for (name,) in found] == wanted == list(map(cleaned, ids))
