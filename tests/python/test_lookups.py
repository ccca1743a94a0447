"""`gbe recommend`, `gbe similar` and `gbe predict`, on ratings and on clicks."""

import csv
import json
import random
import shutil
from statistics import mean

import duckdb
import pytest

import gbe as api
from harness import ROOT, gbe, refusal, rows, write_csv

RATINGS = {
    "Ana": {"1": 5, "2": 3},
    "ANA": {"1": 4, "3": 1, "6": 2},
    "Ben": {"2": 2, "3": 1},
    "Chen": {"1": 5, "2": 4, "4": 5, "5": 3, "6": 5},
    "O'Dee": {"3": 2, "4": 4, "5": 2, "6": 5},
}
TITLES = {"1": "Alien", "2": "E=mc2", "3": "Twins", "4": "Up", "5": "Twins", "6": "Big Sale, The"}
IN_STOCK = [f"sku{number}" for number in range(5, 30)]


def predicted(user, item):
    overall = mean(rating for rated in RATINGS.values() for rating in rated.values())
    of_item = mean(rated[item] for rated in RATINGS.values() if item in rated)
    return min(max(mean(RATINGS[user].values()) + of_item - overall, 1), 5)


def purchases():
    """Two kinds of customer, who each buy mostly from their own half of the catalogue."""
    draw = random.Random(0)
    return [
        (f"c{user}", f"sku{2 * draw.randrange(15) + (user + (draw.random() < 0.1)) % 2}")
        for user in range(80)
        for _ in range(6)
    ]


def held_out():
    """Later first purchases, of items that would otherwise be high in the customer's list."""
    pairs = {("c0", "sku10"), ("c0", "sku16"), ("c1", "sku11"), ("c1", "sku17")}
    return sorted(pairs - set(purchases()))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lookups")
    lines = [(user, *rating) for user, rated in RATINGS.items() for rating in rated.items()]
    gbe(
        *("run", write_csv(folder / "films.csv", lines), "--out", folder / "films"),
        *("--titles", write_csv(folder / "titles.csv", TITLES.items(), ["item", "title"])),
        *("--eligible", write_csv(folder / "shown.csv", "12345", ["item"])),
        *("--no-ignore-case", "--set", "min_ratings=0"),
    )
    gbe(
        *("run", write_csv(folder / "shop.csv", purchases(), ["user", "item"]), "--implicit"),
        *("--eligible", write_csv(folder / "stock.csv", zip(IN_STOCK), ["item"])),
        *("--test", write_csv(folder / "later.csv", held_out(), ["user", "item"])),
        *("--out", folder / "shop", "--top", "25"),
    )
    return folder


def ask(folder, *arguments):
    return gbe(*arguments, "--db", folder / "gbe.duckdb")


def listed(folder, *arguments):
    return json.loads(ask(folder, *arguments, "--json"))


def items(relation):
    return [item for (item,) in relation.select("item_id").fetchall()]


def test_a_name_may_be_in_another_letter_case_where_only_one_fits(built):
    results = api.load(built / "films")
    assert results.predict(" o'dee", "ALIEN") == pytest.approx(predicted("O'Dee", "1"))
    assert results.predict("ANA", 4) == pytest.approx(predicted("ANA", "4"))
    for user, item, words in [
        ("ana", 4, "Several users .* ANA, Ana"),
        ("Ben", "Twins", "Several items .* 3, 5"),
        ("Ben", "Aliens", "no item 'Aliens' in films.\nNearest: Alien"),
        ("Ben", "The Sale", "Nearest: Big Sale, The"),
    ]:
        with pytest.raises(api.GbeError, match=words):
            results.predict(user, item)


def test_a_group_gets_eligible_items_that_none_has_rated(built):
    picks = listed(built / "films", "recommend", "Ana", "ben")
    assert [pick["item_id"] for pick in picks] == ["4", "5"]
    for pick in picks:
        expected = {user: predicted(user, pick["item_id"]) for user in ("Ana", "Ben")}
        assert pick["predictions"] == pytest.approx(expected)
    shown = ask(built / "films", "recommend", "Ana", "Ben")
    assert f"Ana: {predicted('Ana', '4'):.2f}, Ben: {predicted('Ben', '4'):.2f}" in shown


def test_a_group_that_has_seen_everything_gets_what_the_fewest_have(built):
    picks = listed(built / "films", "recommend", "Ben", "Chen")
    # Ben gave item 3 a 1, and is predicted to like item 5 even less.
    assert [pick["item_id"] for pick in picks] == ["1", "4", "3", "5"]
    assert [pick["seen_by"] for pick in picks] == [["Chen"], ["Chen"], ["Ben"], ["Chen"]]
    shown = ask(built / "films", "recommend", "Ben", "Chen")
    assert "have seen everything" in shown
    for pick in picks:
        [user] = pick["seen_by"]
        assert pick["predictions"][user] == RATINGS[user][pick["item_id"]]
        assert f"{user}: {RATINGS[user][pick['item_id']]:.2f} (seen)" in shown


def test_only_a_personal_list_of_ratings_explains_its_numbers(built, tmp_path):
    survey = ROOT / "tests" / "fixtures" / "surveys" / "class_of_45.csv"
    gbe("run", survey, "--method", "ease", "--out", tmp_path)
    mixed = "count(distinct is_poor_pick) = 2 and count(list_score) > 0"
    [(user,), *_] = rows(tmp_path, f"select user_id from recommendations group by 1 having {mixed}")
    *lines, key = ask(tmp_path, "recommend", user).splitlines()
    assert "predicted ratings" in key
    poor = [pick["is_poor_pick"] for pick in listed(tmp_path, "recommend", user)]
    assert ["▾" in line for line in lines] == poor
    assert "▾" not in ask(built / "films", "recommend", "Ana") + ask(
        built / "shop", "recommend", "c0"
    )


@pytest.mark.parametrize(
    "words",
    [
        ["--rated", "alien=5", "--rated", "E=mc2=3"],
        ["--rated", "1=5", "2=3"],
        ["--rated=1=5", "--rated=2=3"],
    ],
)
def test_a_newcomer_with_a_users_ratings_gets_that_users_list(built, words):
    picks = listed(built / "films", "recommend", *words)
    assert [pick["item_id"] for pick in picks] == ["4", "5", "3"]
    assert [pick["prediction_capped"] for pick in picks] == pytest.approx(
        [predicted("Ana", item) for item in "453"]
    )


def test_a_column_of_names_is_not_taken_for_a_name(built):
    with api.load(built / "films") as results, pytest.raises(api.GbeError, match="at a time"):
        results.predict(["Ana", "Ben"], ["1", "2"])


def test_a_newcomer_with_no_ratings_gets_a_starting_list(built):
    assert [pick["item_id"] for pick in listed(built / "films", "recommend", "--rated")] == [
        *"14253"
    ]
    assert "biases alone" in ask(built / "films", "recommend", "--rated")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["recommend"], "Name a user"),
        (["recommend", "Zoe"], "gbe recommend --rated"),
        (["recommend", "--rated", "Up=6"], "from 1 to 5"),
        (["recommend", "--rated", "Up=0"], "from 1 to 5"),
        (["recommend", "--rated", "Up=nan"], "from 1 to 5"),
        (["recommend", "--rated", "Up"], "has no rating"),
        (["recommend", "--rated", "Up=4", "4=3"], "rated twice"),
        (["recommend", "--rated", "Down=4"], "no item 'Down'"),
        (["similar", "Up"], "--method ease"),
    ],
)
def test_a_look_up_that_cannot_be_answered_says_why(built, words, message):
    assert message in refusal(*words, "--db", built / "films" / "gbe.duckdb")


def test_results_are_found_in_a_renamed_file_and_chosen_by_schema(built, tmp_path):
    copy = shutil.copy(built / "films" / "gbe.duckdb", tmp_path / "live copy.db")
    with api.load(copy) as results:
        assert items(results.recommend(rated=RATINGS["Ana"])) == ["4", "5", "3"]
    with duckdb.connect(copy) as connection:
        for schema in ("dev", "prod"):
            connection.execute(f"create schema {schema}")
            connection.execute(f"create table {schema}.datasets as from datasets")
        connection.execute("drop table main.datasets; update prod.datasets set dataset = 'live'")
    with pytest.raises(api.GbeError, match=r"dev, prod.*\n.*--schema"):
        api.load(copy)
    assert api.load(copy, schema="prod").datasets[0]["dataset"] == "live"


def test_clicks_get_personal_lists_and_no_predictions(built):
    shop = built / "shop"
    assert rows(shop, "select method from datasets") == [("ease",)]
    assert "no rating to predict" in refusal("predict", "c0", "sku7", "--db", shop / "gbe.duckdb")
    assert "because you had" in ask(shop, "recommend", "c0")
    for words in (["similar", "SKU7"], ["recommend", "--rated", "sku7", "sku9=3"]):
        first = [pick["item_id"] for pick in listed(shop, *words)[:3]]
        assert "sku7" not in first
        assert [int(item[3:]) % 2 for item in first] == [1, 1, 1]


def test_a_group_of_customers_is_judged_by_the_worst_place(built):
    results = api.load(built / "shop")
    lists = {user: items(results.recommend(user)) for user in ("c0", "c1")}
    picks = listed(built / "shop", "recommend", *lists)
    assert {pick["item_id"] for pick in picks} == set(lists["c0"]) & set(lists["c1"]) <= {*IN_STOCK}
    for pick in picks:
        assert pick["places"] == {user: lists[user].index(pick["item_id"]) + 1 for user in lists}
    worst = [max(pick["places"].values()) for pick in picks]
    assert worst == sorted(worst)


def test_exports_of_clicks_show_no_scale(built):
    tables = {
        file.stem: list(csv.DictReader(file.read_text().splitlines()))
        for file in (built / "shop").glob("*.csv")
    }
    assert not {"global_mean", "prediction_grid", "rmse", "held_out_predictions"} & set(tables)
    assert all(tables.values())
    columns = {column for table in tables.values() for column in table[0]}
    assert not {"prediction", "bias", "mean_rating", "scale_low"} & columns
    assert sum(float(row["rating"]) for row in tables["ratings"]) == len(purchases() + held_out())


def test_words_letter_case_and_a_time_split_reach_the_models(tmp_path):
    lines = [
        ("Ana", "Up", "Superb", "2016-05-01"),
        ("ana", "Heat", "Dull", "2016-06-01"),
        ("Ben", "Up", "3", "2016-12-31"),
        ("Ben", "Heat", "2", "2017-01-01"),
    ]
    gbe(
        *("run", write_csv(tmp_path / "log.csv", lines, ["user", "item", "rating", "date"])),
        *("--word", "Superb=5", "--word", "Dull=1", "--ignore-case", "--test-after", "2017-01-01"),
        *("--out", tmp_path),
    )
    assert rows(tmp_path, "select user_count, train_count, test_count from datasets") == [(2, 3, 1)]
    # Ben's mean is 3, the mean of all is 3, and Heat's is 1.
    held_out = "from held_out_predictions where method = 'baseline' and split = 'test'"
    assert rows(tmp_path, f"select rating, prediction {held_out}") == [(2, 1)]
