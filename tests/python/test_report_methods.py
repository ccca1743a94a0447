"""The page and the summary of a comparison, a personal method, click data and format 1."""

import gzip
import random
import re

import pytest

from gbe.store.database import connect, read_datasets
from gbe.summary import summarize
from harness import ROOT, dbt, rows, write_csv
from pages import SURVEYS, search, text, write_pages

RATING_WORDS = re.compile("scale|mean|bias|predict|rmse|rating|rated", re.IGNORECASE)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("methods")
    chance = random.Random(1)
    events = [
        (f"u{user}", f"i{item}", chance.randint(1, 5), f"20{chance.randint(10, 19)}-06-01")
        for user in range(40)
        for item in chance.sample(range(80), 12)
    ]
    log = write_csv(folder / "log.csv", events, ("user", "item", "rating", "date"))
    stock = write_csv(folder / "stock.csv", [(f"i{item}",) for item in range(30)], ("item",))
    datasets = {
        "survey": {"file": str(SURVEYS / "seen_by_all_liked_by_none.csv"), "layout": "wide"},
        "dated": {"file": log, "test_after": "2018-01-01"},
        "clicks": {"file": log, "implicit": True, "eligible_file": stock},
        "lone": {"file": write_csv(folder / "lone.csv", [("a", "x", 3)]), "scale": [1, 5]},
        "one_click": {"file": write_csv(folder / "one.csv", [("a", "x", 1)]), "implicit": True},
    }
    dbt(folder, "run", gbe_datasets=datasets, gbe_method="factorization", gbe_compare=True)
    write_pages(folder)
    return folder


def summary(folder, name):
    with connect(folder / "gbe.duckdb") as connection:
        datasets = {row["dataset"]: row for row in read_datasets(connection, folder)}
        return summarize(connection, datasets[name])


def test_a_comparison_names_its_winners_and_explains_its_measures(built, opened):
    held_out = "where dataset = 'survey' and split = 'cross_validation'"
    errors = rows(built, f"select method, rmse from rmse {held_out} order by rmse")
    [(lister,)] = rows(built, f"select arg_max(method, ndcg) from ranking_quality {held_out}")
    survey = summary(built, "survey")
    assert f"{errors[0][0]} predicts best" in survey.closing[-1]
    assert f"{lister} makes the best lists" in survey.closing[-1]
    assert f"RMSE {dict(errors)['factorization']:.3f}" in dict(survey.lines)["Error"]
    assert [row[:2] for row in survey.comparison.rows[: len(errors)]] == [
        [method, f"{rmse:.4f}"] for method, rmse in errors
    ]
    said = text(opened("survey").locator("body"))
    for words in [survey.closing[-1], "nDCG runs from 0", "Coverage is the share"]:
        assert words in said


def test_a_chosen_pair_has_its_personal_part(built, opened):
    page = opened("survey")
    sql = "select user_id, item_id, prediction, neighbor_term from prediction_grid"
    for user, item, prediction, term in rows(built, f"{sql} where dataset = 'survey'")[::60]:
        page.select_option("[name=user]", label=user)
        page.select_option("[name=item]", label=item)
        assert text(page.locator(".sum")).endswith(f" {prediction:.2f}")
        shown = text(page.locator("[data-slot=term]")).replace("−", "-")
        assert float(shown) == pytest.approx(term, abs=1e-4)


def test_a_pair_outside_the_grid_says_what_its_sum_lacks(opened):
    page = opened("dated")
    assert "before the personal part" not in text(page.locator(".sum"))
    outside = set(page.locator("[name=item] option").all_inner_texts())
    outside -= set(page.locator(".heat thead th").all_inner_texts())
    page.select_option("[name=item]", label=min(outside))
    assert text(page.locator(".sum")).endswith("before the personal part")
    assert "from 2018-01-01 on" in text(page.locator(".verdict"))


def test_an_item_shows_its_similar_items(built, opened):
    sql = "select neighbor_id from item_neighbors where dataset = 'dated' and item_id = 'i7'"
    expected = [item for (item,) in rows(built, f"{sql} order by rank limit 5")]
    assert expected
    assert search(opened("dated"), "item", "i7").locator("i").all_inner_texts() == expected


@pytest.mark.parametrize("name", ["clicks", "one_click"])
def test_click_data_is_never_called_ratings(built, opened, name):
    assert RATING_WORDS.findall(text(opened(name).locator("body"))) == []
    assert RATING_WORDS.findall(summary(built, name).html()) == []


def test_click_data_gives_list_quality_and_eligible_items(built, opened):
    sql = "select ndcg from ranking_quality where dataset = 'clicks' and method = 'ease'"
    [(ndcg,)] = rows(built, sql)
    clicks = summary(built, "clicks")
    assert f"nDCG@10 {ndcg:.3f}" in dict(clicks.lines)["Lists"]
    assert dict(clicks.counts)["Eligible"] == "30 items may be in a list"
    page = opened("clicks")
    assert "only the 30 eligible items" in text(page.locator("#set-1-lists"))
    assert "not eligible" in text(search(page, "item", "i50"))
    assert "not eligible" not in text(search(page, "item", "i5"))


def test_one_rating_makes_a_page(opened):
    said = text(opened("lone").locator("body"))
    assert "too few ratings to tell" in said
    assert "3.00 + 0.00 + 0.00" in said


def test_a_format_1_database_makes_a_page(tmp_path):
    packed = ROOT / "tests" / "fixtures" / "format_1" / "gbe.duckdb.gz"
    (tmp_path / "gbe.duckdb").write_bytes(gzip.decompress(packed.read_bytes()))
    write_pages(tmp_path)
    page = (tmp_path / "all.html").read_text(encoding="utf-8")
    assert "5-fold cross-validation" in dict(summary(tmp_path, "critic_ratings").lines)["Error"]
    for words in ["The personal part, from similar items", "makes the best lists", "class=similar"]:
        assert words in page
