"""Agreement with Surprise, and the figures on the two public data sets."""

import pytest
import surprise

from harness import dbt, gbe, public_data, rows
from public import DATA_SETS, split
from tables import draw

pytestmark = pytest.mark.slow


def test_predictions_match_surprise(tmp_path):
    # Every user has more than 40 ratings, so the cut at the 40th neighbour matters.
    table = draw(9, 40, 170, values=[1, 2, 3, 4, 5], density=0.75, test_share=0.1)
    settings = {"gbe_user_damping": 15, "gbe_item_damping": 10, "gbe_neighbor_damping": 0}
    entries = {"random": table.entry(tmp_path / "random")}
    dbt(tmp_path, "run", gbe_datasets=entries, gbe_method="item_knn", **settings)

    data = surprise.dataset.Dataset(surprise.Reader(rating_scale=(1, 5)))
    train = data.construct_trainset([(*pair, r, None) for pair, r in table.train.items()])
    biases = surprise.BaselineOnly(verbose=False).fit(train)
    similarity = {"name": "pearson_baseline", "user_based": False}
    knn = surprise.KNNBaseline(sim_options=similarity, verbose=False).fit(train)

    cells = rows(
        tmp_path,
        "select user_id, item_id, global_mean + user_bias + item_bias, prediction "
        "from prediction_grid where split is distinct from 'train'",
    )
    assert len(cells) > 1000
    for user, item, regularized, item_knn in cells:
        assert regularized == pytest.approx(biases.predict(user, item, clip=False).est, abs=1e-9)
        assert item_knn == pytest.approx(knn.predict(user, item, clip=False).est, abs=1e-6)


@pytest.mark.parametrize(
    ("name", "errors", "factorization", "ndcg", "at_least"),
    [
        ("ml-latest-small", (1.0381, 0.9021, 0.86, 0.8395), 0.82, (0.053, 0.155), (0.26, 0.325)),
        (
            "movietweetings-100k",
            (1.8952, 1.6629, 1.532, 1.528),
            1.515,
            (0.011, 0.112),
            (0.13, 0.143),
        ),
    ],
)
def test_public_figures(tmp_path, name, errors, factorization, ndcg, at_least):
    train, test = split(public_data(name) / DATA_SETS[name], tmp_path)
    said = gbe("compare", train, "--test", test, "--out", tmp_path)
    assert "factorization predicts best" in said

    rmse = dict(rows(tmp_path, "select method, rmse from rmse where split = 'test'"))
    known = [rmse[method] for method in ("global_mean", "baseline", "regularized", "item_knn")]
    assert known == pytest.approx(errors, abs=5e-5)
    assert rmse["factorization"] <= factorization
    lists = dict(rows(tmp_path, "select method, ndcg from ranking_quality"))
    assert (lists["baseline"], lists["popularity"]) == pytest.approx(ndcg, abs=5e-4)
    assert lists["item_knn"] >= at_least[0]
    assert lists["ease"] >= at_least[1]


def test_clicks_and_similar_films(tmp_path):
    folder = public_data("ml-latest-small")
    train, test = split(folder / "ratings.csv", tmp_path)
    entry = {"file": str(train), "test_file": str(test), "titles_file": str(folder / "movies.csv")}
    entries = {"clicks": entry | {"implicit": True, "rating": False}, "ratings": entry}
    dbt(tmp_path, "run", gbe_datasets=entries, gbe_method="ease")
    [(ndcg,)] = rows(tmp_path, "select ndcg from ranking_quality")
    assert ndcg >= 0.37
    sql = "select neighbor_title from item_neighbors where dataset = 'ratings' and item_id = '5618'"
    nearest = [title.split()[0] for (title,) in rows(tmp_path, f"{sql} order by rank limit 4")]
    assert nearest == ["My", "Laputa:", "Howl's", "Nausicaä"]


@pytest.mark.parametrize(
    ("name", "ratings", "users", "item", "title"),
    [
        ("ml-latest-small", 100_836, 610, "1", "Toy Story (1995)"),
        ("movietweetings-100k", 100_000, 16_554, "0004936", "The Bank (1915)"),
    ],
)
def test_public_files_run_as_they_are(tmp_path, name, ratings, users, item, title):
    file = public_data(name) / DATA_SETS[name]
    gbe("run", file, "--titles", file.with_stem("movies"), "--out", tmp_path)
    assert rows(tmp_path, "select count(*) from ratings") == [(ratings,)]
    assert rows(tmp_path, "select count(*), count(title) from recommendations") == [
        (10 * users, 10 * users)
    ]
    assert rows(tmp_path, "select title from item_bias where item_id = ?", item) == [(title,)]
