"""Every column of every mart against brute force, on generated tables. One dbt run builds all."""

import duckdb
import pytest
from pytest import approx

from harness import dbt, records, rows
from reference_marts import METHODS, Marts
from tables import assortment, click_tables

TOP_N = 4
TABLES = assortment() | click_tables()
# The plain baseline is built without clicks, which would switch the folds on.
RUNS = {method: (method, TABLES, {}) for method in METHODS} | {
    "baseline": ("baseline", assortment(), {}),
    "popularity": ("popularity", TABLES, {"gbe_folds": 3}),
    "compared": ("baseline", TABLES, {"gbe_compare": True}),
}
PLAIN_MARTS = ["ratings", "global_mean", "user_bias", "item_bias", "prediction_grid"]
PLAIN_MARTS += ["recommendations", "item_neighbors", "ranking_quality", "model_limits"]
KEYS = ["method", "split", "user_id", "item_id", "neighbor_id"]


@pytest.fixture(
    scope="module", params=[pytest.param(run, marks=pytest.mark.xdist_group(run)) for run in RUNS]
)
def run(request, tmp_path_factory):
    method, tables, settings = RUNS[request.param]
    folder = tmp_path_factory.mktemp(request.param)
    entries = {name: table.entry(folder / name) for name, table in tables.items()}
    settings = settings | {"gbe_method": method, "gbe_top_n": TOP_N, "gbe_batch_rows": 100_000}
    dbt(
        folder, "build --exclude test_type:generic test_type:unit", gbe_datasets=entries, **settings
    )
    return folder, tables, settings


def by_key(mart):
    keyed = {tuple(row.get(key) for key in KEYS): row for row in mart}
    assert len(keyed) == len(mart)
    return keyed


def close_to(row):
    return {
        name: approx(value, rel=1e-6, abs=1e-8) if isinstance(value, float) else value
        for name, value in row.items()
    }


@pytest.mark.parametrize("name", TABLES)
def test_every_column(run, name):
    folder, tables, settings = run
    if name not in tables:
        assert rows(folder, "from datasets where dataset = ?", name) == []
        return
    method, is_compared = settings["gbe_method"], settings.get("gbe_compare", False)
    marts = Marts(tables[name], method, TOP_N, is_compared, settings.get("gbe_folds"))
    has_folds = is_compared or method != "baseline"
    expected = dict(zip(["rmse", "held_out_predictions"], marts.errors(has_folds), strict=True))
    expected["datasets"] = marts.datasets(has_folds)
    for mart in PLAIN_MARTS:
        expected[mart] = getattr(marts, mart)()

    for mart, wanted in expected.items():
        columns = "columns(lambda name: name != 'dataset' and not suffix(name, '_key'))"
        built = by_key(records(folder, f"select {columns} from {mart} where dataset = ?", name))
        assert built.keys() == by_key(wanted).keys(), mart
        for key, row in by_key(wanted).items():
            assert built[key] == close_to(row), mart


def test_test_ratings_change_no_prediction(run):
    sql = "select prediction from prediction_grid where dataset = ? order by user_id, item_id"
    first, second = "many neighbours", "other test ratings"
    assert TABLES[first].test != TABLES[second].test
    assert [p for (p,) in rows(run[0], sql, first)] == approx(
        [p for (p,) in rows(run[0], sql, second)]
    )


def test_no_disliked_item_stands_above_a_liked_one(run):
    folder, _, settings = run
    [(inversions,)] = rows(
        folder,
        """select count(*) from recommendations as above
        join recommendations as below using (dataset, user_id)
        join global_mean using (dataset)
        where above.rank < below.rank
            and above.prediction < (scale_low + scale_high) / 2 - 1e-9
            and below.prediction > (scale_low + scale_high) / 2""",
    )
    assert (inversions > 0) == (settings["gbe_method"] == "popularity")


def test_a_stored_users_ratings_give_their_list(run):
    folder, tables, settings = run
    is_exact = settings["gbe_method"] not in ("item_knn", "factorization")
    columns = "rank, item_id, title, prediction, reason, list_score, is_poor_pick"
    with duckdb.connect(folder / "gbe.duckdb", read_only=True) as connection:
        for name in tables.keys() & {"thin", "eligible", "random 2", "plays", "one item"}:
            table = tables[name]
            for user in sorted(set(table.users) - {user for user, _ in table.test})[:4]:
                rated = {item: r for (u, item), r in table.train.items() if u == user}
                sql = f"select {columns} from recommend_for($1, map($2::text[], $3::double[]))"
                given = connection.execute(sql, [name, [*rated], [*rated.values()]]).fetchall()
                sql = f"select {columns} from recommendations where (dataset, user_id) = (?, ?)"
                stored = sorted(connection.execute(sql, [name, user]).fetchall())
                if is_exact:
                    assert given == [approx(row) for row in stored]
                assert len(given) == len(stored)
                assert not rated.keys() & {row[1] for row in given}
