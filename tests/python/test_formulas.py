"""The models against brute force, on generated tables. One dbt run builds all tables."""

from statistics import fmean

import pytest
from pytest import approx

import reference
from harness import dbt, rows
from reference import Fit
from tables import assortment

TABLES = assortment()
METHODS = ["baseline", "regularized", "item_knn"]
TOP_N = 4
each_table = pytest.mark.parametrize("name", TABLES)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    files = tmp_path_factory.mktemp("tables")
    entries = {name: table.entry(files / name) for name, table in TABLES.items()}
    folders = {method: tmp_path_factory.mktemp(method) for method in METHODS}
    for method, folder in folders.items():
        settings = {"gbe_method": method, "gbe_compare": method == "item_knn", "gbe_top_n": TOP_N}
        dbt(folder, "build", gbe_datasets=entries, gbe_batch_rows=100_000, **settings)
    return folders


def fit(method, table, train=None, scale=None):
    train = train or table.train
    held_out = (table.train | table.test).keys() - train.keys()
    return Fit(method, train, table.users, table.items, scale or table.scale, held_out)


def grid(folder, name):
    sql = "select user_id, item_id, prediction from prediction_grid where dataset = ?"
    return {(user, item): prediction for user, item, prediction in rows(folder, sql, name)}


def held_out_fits(method, table):
    splits = [(table.train, table.test)] if table.test else reference.folds(table.train)
    return [(fit(method, table, train), held_out) for train, held_out in splits]


@pytest.mark.parametrize("method", METHODS)
@each_table
def test_grid_and_lists(built, name, method):
    table, folder = TABLES[name], built[method]
    model = fit(method, table)
    expected = {(u, i): model.predict(u, i) for u in table.users for i in table.items}
    assert grid(folder, name) == approx(expected, abs=1e-9)

    sql = "select user_id, rank, item_id, prediction from recommendations where dataset = ?"
    assert sorted(rows(folder, sql, name)) == [
        (user, rank, item, approx(expected[user, item], abs=1e-9))
        for user in sorted(table.users)
        for rank, item in enumerate(model.top(user, TOP_N, hidden=table.test), 1)
    ]


@each_table
def test_fallbacks_and_capping(built, name):
    table, folder = TABLES[name], built["baseline"]
    model = fit("baseline", table)
    cells = [(user, item) for user in table.users for item in table.items]
    sql = "select user_id, item_id from prediction_grid where dataset = ? and is_fallback"
    assert set(rows(folder, sql, name)) == {
        (user, item) for user, item in cells if not (model.of_user[user] and model.of_item[item])
    }
    above = sum(model.predict(*cell) > model.high + 1e-9 for cell in cells)
    below = sum(model.predict(*cell) < model.low - 1e-9 for cell in cells)
    sql = "select above_scale_count, below_scale_count from model_limits where dataset = ?"
    assert rows(folder, sql, name) == [(above, below)]


@pytest.mark.parametrize("name", [name for name in TABLES if len(TABLES[name].train) < 300])
def test_leave_one_out_equals_refitting(built, name):
    table = TABLES[name]
    whole = fit("baseline", table)
    expected = []
    if len(table.train) > 1:
        errors = []
        for pair, rating in table.train.items():
            others = {other: r for other, r in table.train.items() if other != pair}
            errors.append(
                fit("baseline", table, others, (whole.low, whole.high)).error(pair, rating)
            )
        expected = [(len(errors), approx(reference.rmse(errors), abs=1e-9))]
    sql = "select rating_count, rmse from rmse where (dataset, method, split) = (?, ?, ?)"
    assert rows(built["baseline"], sql, name, "baseline", "leave_one_out") == expected


@each_table
def test_comparison(built, name):
    table, folder = TABLES[name], built["item_knn"]
    split = "test" if table.test else "cross_validation"
    fits = {method: held_out_fits(method, table) for method in ["popularity", *METHODS]}

    errors = {
        method.replace("popularity", "global_mean"): [
            model.error(*known) for model, held_out in fitted for known in held_out.items()
        ]
        for method, fitted in fits.items()
        if fitted
    }
    sql = (
        "select method, rmse, best_method, standard_error from rmse where (dataset, split) = (?, ?)"
    )
    scored = rows(folder, sql, name, split)
    assert {row[0] for row in scored} == set(errors)
    for method, rmse, best, standard_error in scored:
        assert rmse == approx(reference.rmse(errors[method]), abs=1e-9)
        assert reference.rmse(errors[best]) == approx(min(map(reference.rmse, errors.values())))
        if len(errors[method]) > 1:
            paired = reference.paired_standard_error(errors[method], errors[best])
            assert standard_error == approx(paired, abs=1e-9)

    sql = "select ndcg, precision, recall from ranking_quality where (dataset, method) = (?, ?)"
    for method, fitted in fits.items():
        users = [user for model, held_out in fitted for user in model.list_quality(held_out, TOP_N)]
        means = [approx(tuple(map(fmean, zip(*users, strict=True))))] if users else []
        assert rows(folder, sql, name, method) == means


@each_table
def test_a_reason_is_an_item_that_the_user_liked(built, name):
    model = fit("item_knn", TABLES[name])
    sql = "select user_id, item_id, reason from recommendations where dataset = ?"
    for user, item, reason in rows(built["item_knn"], sql, name):
        rated = model.of_user[user]
        votes = {
            liked: round(rating * model.neighbors(liked)[item], 9)
            for liked, rating in sorted(rated.items())
            if item in model.neighbors(liked)
            and rating > (model.low + model.high) / 2
            and rating >= fmean(rated.values()) - 1e-9
        }
        has_score = sum(r * model.neighbors(j).get(item, 0) for j, r in rated.items()) > 1e-9
        if votes and has_score:
            assert reason == f"because you rated {max(votes, key=votes.get)}"
        else:
            assert not reason.startswith("because")


@pytest.mark.parametrize("method", METHODS)
def test_test_ratings_change_no_prediction(built, method):
    first, second = "many neighbours", "other test ratings"
    assert TABLES[first].test != TABLES[second].test
    assert grid(built[method], first) == approx(grid(built[method], second), abs=1e-12)


@pytest.mark.parametrize("method", METHODS)
def test_strangers_in_the_test_file_change_no_list(built, method):
    sql = "select user_id, rank, item_id from recommendations where dataset = ? order by all"
    alone, joined = (rows(built[method], sql, name) for name in ("thin", "thin, with strangers"))
    assert alone == [row for row in joined if not row[0].startswith("stranger")]
