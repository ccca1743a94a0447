"""What gbe_datasets takes, and how `dbt run` stops on what it cannot take."""

import shutil

import duckdb
import pytest

from harness import dbt, rows, write_csv

TIMED = ("user", "item", "rating", "timestamp")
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
    latest = [("a", "x", 5)]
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
        "5,000 items": ({"file": wide, "layout": "wide"}, [("a", "film 4999", 3)]),
    }
    dbt(tmp_path, "run", gbe_datasets={name: entry for name, (entry, _) in cases.items()})
    sql = "select user_id, item_id, rating from ratings where dataset = ? order by all"
    assert {name: rows(tmp_path, sql, name) for name in cases} == {
        name: ratings for name, (_, ratings) in cases.items()
    }


def test_bad_input_stops_before_any_mart_is_replaced(examples, tmp_path):
    def file(name, *lines):
        return write_csv(tmp_path / f"{name}.csv", lines)

    unclear = [("a", "x", 5, "3/4/2026"), ("a", "x", 1, "4/3/2026")]
    entries = {
        "a typo": {"file": file("typo", *GOOD, ("b", "y", "4o"))},
        "blank": {"file": file("blank", *GOOD, ("", "y", 3))},
        "both": {"file": file("good", *GOOD), "test_file": file("both", ("b", "x", 1))},
        "code": {"file": file("code", *GOOD, ("b", "y", 99))},
        "empty": {"file": file("empty", ("a", "x", "NA"))},
        "labelled": {
            "file": file("labelled", *GOOD, ("c", "x", "0 - Unseen"), ("c", "y", "0 (eh)"))
        },
        "nine": {"file": file("nine", *GOOD, ("b", "y", 9)), "strict_codes": True},
        "off": {"file": file("good", *GOOD), "scale": [1, 4]},
        "slip": {"file": file("slip", *GOOD, ("b", "y", 44)), "strict_codes": True},
        "time": {"file": write_csv(tmp_path / "time.csv", unclear, TIMED)},
    }
    shutil.copy(examples / "gbe.duckdb", tmp_path)
    log = dbt(tmp_path, "run", gbe_datasets=entries, check=False).stdout
    assert "typo.csv, user 'b', item 'y': '4o' is not a rating" in log
    assert rows(tmp_path, "select problem, item_id, found from stg_problems order by dataset") == [
        ("unreadable", "y", "4o"),
        ("blank_id", "y", None),
        ("both_splits", "x", None),
        ("code", "y", "99"),
        ("no_ratings", None, None),
        ("gap_elsewhere", "y", "0 (eh)"),
        ("code", "y", "9"),
        ("off_scale", "x", "5"),
        ("code", "y", "44"),
        ("unclear_time", "x", "3/4/2026"),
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
    kept = "select count(*) from int_knn_ratings natural join user_bias group by user_key"
    # (2² + 8² + 10²) / 2 = 84, and a user alone is held by the other cap.
    assert sorted(rows(tmp_path, kept)) == [(2,), (2,), (8,), (8,), (10,), (10,), (12,)]
    sql = "select user_id, rank, item_id from recommendations where dataset = ? order by all"
    assert rows(tmp_path, sql, "in order") == rows(tmp_path, sql, "reversed") != []
    assert rows(tmp_path, "select distinct min_ratings from datasets") == [(0,)]
