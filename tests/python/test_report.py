"""The report says what the marts hold, and users' names stay text wherever they are written."""

import csv
import re
import shutil

import duckdb
import pytest
from playwright.sync_api import sync_playwright

from gbe.summary.facts import Facts
from gbe.summary.verdict import verdict
from harness import gbe, write_csv

NAMES = ["=1+1", "<b>Bold</b>", "</script><img src=x>", "[red]x[/red]", "{{ 7*7 }}", "\x1b[31mred"]
BROWSER = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
needs_browser = pytest.mark.skipif(not BROWSER, reason="Chromium is not on PATH")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("names")
    lines = [
        (user, item, 1 + (row * column + row) % 5)
        for row, user in enumerate(NAMES)
        for column, item in enumerate(NAMES)
        if row != column
    ]
    file = write_csv(folder / "names.csv", lines)
    (folder / "terminal.txt").write_text(gbe("run", file, "--out", folder, "--method", "item_knn"))
    gbe("export", "--db", folder / "gbe.duckdb", "--out", folder, "--format", "parquet")
    return folder


def opened(report):
    """Open the page offline at a phone's width, and return what a reader gets."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER)
        page = browser.new_page(offline=True, viewport={"width": 390, "height": 800})
        faults = []
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("request", lambda ask: ask.url == report.as_uri() or faults.append(ask.url))
        page.goto(report.as_uri())
        assert faults == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        assert page.locator("script, img").count() == 0
        bars = [
            sum(bar.bounding_box()["width"] > 1 for bar in chart.locator(".bar rect").all())
            for chart in page.locator("svg").all()
        ]
        return page.text_content("body"), bars, page.locator(".heat td.known").count()


@needs_browser
def test_the_charts_are_drawn(examples):
    _, bars, known = opened(examples / "report.html")
    assert len(bars) == 9
    assert bars[:3] == [6, 16, 4]
    assert min(bars) > 0
    assert known == 61 + 128 + 28


@needs_browser
def test_names_stay_text_in_the_page(built):
    text, _, _ = opened(built / "report.html")
    for name in NAMES[:-1]:
        assert f"{name} (5)" in text


def test_the_report_gives_the_answer(examples):
    page = re.sub(r"\s+", " ", (examples / "report.html").read_text(encoding="utf-8"))
    assert "3% less error" in page
    assert "3.93 − 0.43 − 1.22 = 2.28" in page
    assert "Of 96 predictions, 13 came out above 5" in page
    assert "Prashanth gets PitchPerfect2" in page
    assert "with 31% less error" in page


def test_names_stay_text_in_the_terminal_and_in_files(built):
    terminal = (built / "terminal.txt").read_text()
    terminal += gbe("recommend", "[red]x[/red]", "--db", built / "gbe.duckdb")
    assert "[red]x[/red]" in terminal
    assert "\x1b" not in terminal
    with (built / "item_bias.csv").open(encoding="utf-8") as file:
        assert {row["item_id"] for row in csv.DictReader(file)} == {"'=1+1", *NAMES[1:]}
    kept = duckdb.read_parquet(str(built / "item_bias.parquet")).select("item_id").fetchall()
    assert {name for (name,) in kept} == set(NAMES)


@pytest.mark.parametrize(
    ("split", "count", "rmse", "said"),
    [
        ("test", 500, 0.8, "beats guessing the mean, with 20% less error"),
        ("test", 500, 0.99, "too few ratings to tell"),
        ("test", 5, 0.8, "too few ratings to tell"),
        ("test", 500, 1.2, "does not beat guessing the mean (RMSE"),
        ("train", 1, 0.0, "too few ratings to tell"),
    ],
)
def test_verdict(split, count, rmse, said):
    shared = {"split": split, "rating_count": count, "standard_error_vs_mean": 0.02}
    errors = [
        shared | {"method": "global_mean", "rmse": 1},
        shared | {"method": "baseline", "rmse": rmse},
    ]
    assert said in verdict(Facts({"method": "baseline"}, {}, errors, [], {}, {}, [], [], []))
