"""The words that the terminal, a notebook and the report share."""

import csv

import duckdb
import pytest

from gbe.summary import Summary
from gbe.summary.scores import Scores
from gbe.summary.sentences import closing, verdict
from harness import gbe, write_csv

RUN = {
    "method": "mine",
    "scored_as": "mine",
    "is_implicit": False,
    "is_compared": False,
    "is_personal": False,
    "train_count": 61,
    "test_after": None,
    "fold_count": 5,
    "folds_scored": 5,
}


def judged(rmse=0.8, split="test", count=500, cold=0, **run):
    shared = {"split": split, "rating_count": count, "standard_error_vs_mean": 0.02}
    shared |= {"cold_count": cold}
    errors = {"global_mean": shared | {"rmse": 1}, "mine": shared | {"rmse": rmse}}
    return Scores(RUN | run, errors, {}, {})


@pytest.mark.parametrize(
    ("scores", "said"),
    [
        (judged(), "beats guessing the mean, with 20% less error"),
        (judged(0.99), "too few ratings to tell"),
        (judged(count=5), "too few ratings to tell"),
        (judged(1.2), "does not beat guessing the mean (RMSE"),
        (judged(1.01), "does not beat guessing the mean, though there are too few"),
        (judged(method="borrower"), "RMSE 0.800 against 1.000 on 500 unseen ratings, the test set"),
        (judged(test_after="2017-01-01"), "from 2017-01-01 on)"),
        (judged(split="leave_one_out"), "leave-one-out)"),
        (judged(split="cross_validation", fold_count=3, folds_scored=3), "3-fold cross-validation"),
        (judged(split="cross_validation", folds_scored=1), "one of 5 folds)"),
        (Scores(RUN, {}, {}, {"train": []}), "too few ratings to tell"),
        (Scores(RUN, {}, {}, {"leave_one_out": []}), "did not score mine"),
    ],
)
def test_verdict(scores, said):
    assert said in verdict(scores)


def test_the_verdict_counts_cold_ratings_when_they_are_over_a_tenth():
    assert verdict(judged(cold=50)) == verdict(judged())
    for rmse in (0.8, 0.99, 1.2):
        assert "435 (87%) had a user or item with no training" in verdict(judged(rmse, cold=435))


def standings(*gaps, standard_error=0.01, count=500):
    shared = {"standard_error": standard_error, "rating_count": count, "user_count": count}
    return {
        name: shared | {"method": name, "gap": gap}
        for name, gap in zip("abc", [0, *gaps], strict=True)
    }


@pytest.mark.parametrize(
    ("errors", "said"),
    [
        (standings(0.03, 0.05), "a predicts best, by more than chance"),
        (standings(0.01, 0.05), "a predicts best, though its lead over b may be chance"),
        (standings(0.03, 0.05, count=9), "its lead over b and c may be chance"),
        (standings(0, 0.05), "a predicts best (level with b), by more than chance"),
        (standings(0, 0), "no method predicts best"),
        (standings(0.03, 0.05, standard_error=None), "cannot tell whether that is chance"),
    ],
)
def test_a_comparison_ends_with_its_winners(errors, said):
    [sentence] = closing(Scores(RUN | {"is_compared": True}, errors, standings(-0.1, -0.2), {}))
    assert said in sentence
    assert sentence.endswith("; a makes the best lists, by more than chance.")


def test_only_shared_lists_on_enough_ratings_get_advice():
    assert closing(judged()) == closing(judged(train_count=5_000, is_personal=True)) == []
    [advice] = closing(judged(train_count=5_000))
    assert "the same for everyone" in advice


def test_names_stay_text_in_a_notebook():
    page = Summary("<i>films", [], [("Best", "<script>\x1b")], None, []).html()
    assert "&lt;i&gt;films" in page
    assert "&lt;script&gt;\\x1b" in page


def test_names_stay_text_in_the_terminal_and_in_files(tmp_path):
    names = ["=1+1", "[red]x[/red]", "{{ 7*7 }}", "\x1b[31mred", "رحلة 2"]
    lines = [
        (user, item, 1 + (row * column + row) % 5)
        for row, user in enumerate(names)
        for column, item in enumerate(names)
        if row != column
    ]
    database = ("--db", tmp_path / "gbe.duckdb")
    terminal = gbe("run", write_csv(tmp_path / "names.csv", lines), "--out", tmp_path)
    assert "رحلة 2\N{LEFT-TO-RIGHT MARK} " in terminal
    terminal += gbe("recommend", "[red]x[/red]", *database)
    assert "[red]x[/red]" in terminal
    assert "\x1b" not in terminal
    with (tmp_path / "item_bias.csv").open(encoding="utf-8") as file:
        assert {row["item_id"] for row in csv.DictReader(file)} == {"'=1+1", *names[1:]}
    gbe("export", *database, "--out", tmp_path, "--format", "parquet")
    kept = duckdb.read_parquet(str(tmp_path / "item_bias.parquet")).select("item_id").fetchall()
    assert {name for (name,) in kept} == set(names)
