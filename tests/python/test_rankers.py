"""What no ranker may do, and what every run must report."""

import random

import duckdb
import pytest
from pytest import approx

from harness import CRITICS, ROOT, dbt, rows, write_csv

SURVEY = ROOT / "tests" / "fixtures" / "surveys" / "seen_by_all_liked_by_none.csv"
HORROR = [f"horror {number}" for number in range(12)]
COMEDY = [f"comedy {number}" for number in range(12)]


def fans():
    """Two camps that each watch and like one kind, and three who rated five horror films."""
    rng = random.Random(1)
    lines = [
        (f"{kind[0]} fan {fan}", item, rng.choice(marks))
        for kind, marks in [(HORROR, [3.5, 4, 4.5]), (COMEDY, [4, 4.5, 5])]
        for fan in range(30)
        for item in rng.sample(kind, 7)
    ]
    verdicts = {"loves it": 5, "hates it": 0.5, "nearly hates it": 1}
    return lines + [(user, item, r) for user, r in verdicts.items() for item in HORROR[:5]]


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(method, marks=pytest.mark.xdist_group(f"ranker {method}"))
        for method in ("popularity", "item_knn", "factorization")
    ],
)
def run(request, tmp_path_factory):
    folder, lines = tmp_path_factory.mktemp(request.param), fans()
    entries = {
        "fans": {"file": write_csv(folder / "fans.csv", lines)},
        "shuffled": {
            "file": write_csv(folder / "other.csv", random.Random(2).sample(lines, len(lines)))
        },
        "survey": {"file": str(SURVEY), "layout": "wide"},
        "critics": {"file": str(CRITICS), "layout": "wide"},
    }
    dbt(folder, "run", gbe_datasets=entries, gbe_method=request.param, gbe_max_items=20)
    return folder, request.param


def first_five(folder, user):
    sql = "select item_id from recommendations where (dataset, user_id) = ('fans', ?) and rank <= 5"
    return {item for (item,) in rows(folder, sql, user)}


def test_a_dislike_is_no_vote(run):
    folder, method = run
    if method == "popularity":
        assert first_five(folder, "loves it") == first_five(folder, "hates it")
    else:
        assert first_five(folder, "loves it") <= set(HORROR)
        assert first_five(folder, "hates it") | first_five(folder, "nearly hates it") <= set(COMEDY)


def test_the_film_that_everyone_hates_is_a_poor_pick_and_comes_last(run):
    folder, method = run
    picks = rows(
        folder,
        """select is_poor_pick, reason, rank = max(rank) over (partition by dataset, user_id)
        from recommendations qualify item_id = 'Loud Flop' or user_id = 'Prashanth'""",
    )
    assert len(picks) > 3
    assert all(is_poor for is_poor, _, _ in picks)
    if method != "popularity":
        assert all(is_last for _, _, is_last in picks)
        sql = "select reason from recommendations where item_id = 'Loud Flop' and reason like 'be%'"
        assert rows(folder, sql) == []
        assert (
            rows(folder, "from item_neighbors where neighbor_id = 'Loud Flop' and rank = 1") == []
        )


def test_row_order_changes_nothing(run):
    for mart in ("recommendations", "prediction_grid", "item_neighbors", "rmse"):
        sql = f"select * exclude (dataset) from {mart} where dataset = ? order by all"
        assert rows(run[0], sql, "shuffled") == [approx(row) for row in rows(run[0], sql, "fans")]


def test_items_outside_the_inverse_still_get_neighbours_and_fill_lists(run):
    folder, method = run
    sql = (
        "select count(distinct item_id), bool_and(item_id[1] = neighbor_id[1]) from item_neighbors"
    )
    found = rows(folder, f"{sql} where dataset = 'fans'")
    assert found == [(0, None) if method == "popularity" else (24, True)]
    with duckdb.connect(folder / "gbe.duckdb", read_only=True) as connection:
        everything = "from recommend_for('fans', map {'horror 0': 5}, top_n := 99)"
        assert len(connection.sql(everything)) == 23


def test_large_data_gets_a_held_out_error_from_one_fold(tmp_path):
    rng = random.Random(3)
    lines = [(n // 20, n % 20 + n // 20 % 7, rng.randint(1, 5)) for n in range(50_020)]
    entries = {"large": {"file": write_csv(tmp_path / "large.csv", lines)}}
    dbt(tmp_path, "run", gbe_datasets=entries, gbe_method="item_knn")
    sql = "select rating_count, rmse from rmse where (method, split) = (?, ?)"
    [(count, rmse)] = rows(tmp_path, sql, "item_knn", "cross_validation")
    assert count == approx(len(lines) / 5, rel=0.05)
    assert rmse > 0.97 * 2**0.5  # The ratings are noise, which no held-out prediction can beat.
    assert rows(tmp_path, "select fold_count, folds_scored from datasets") == [(5, 1)]
