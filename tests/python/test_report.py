"""The report in a browser, as readers use it: searching, on a phone, in the dark and on paper."""

import csv
import re
import shutil
import subprocess
from statistics import mean

import pytest

from harness import CRITICS, dbt, rows, write_csv
from pages import SURVEYS, search, text, write_pages

SHEETS = {
    "awkward": SURVEYS / "awkward_names.csv",
    "class": SURVEYS / "class_of_45.csv",
    "critics": CRITICS,
}
NAMES = ["<b>Bold</b>", "</script><img src=x>", "{{ 7*7 }}", 'O\'Neil "& co"', "two\nlines"]
PHONE = {"width": 360, "height": 740}


def generated(users, items, name="{}"):
    return [
        (name.format(user), name.format(item), 1 + (user + item * item) % 5)
        for user in range(users)
        for item in {(user + 7 * step) % items for step in range(4)}
    ]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A folder with a database of several data sets, and a page for each."""
    folder = tmp_path_factory.mktemp("report")
    long = {
        "names": [
            (user, item, 1 + (row * column + row) % 5)
            for row, user in enumerate(NAMES)
            for column, item in enumerate(NAMES)
            if row != column
        ],
        "thousands": generated(3_000, 3_000),
        "too_many": generated(3_100, 40),
        "long_names": generated(400, 400, "{}" + "<é&" * 120),
    }
    datasets = {name: {"file": str(path), "layout": "wide"} for name, path in SHEETS.items()}
    for name, lines in long.items():
        datasets[name] = {"file": write_csv(folder / f"{name}.csv", lines)}
    dbt(folder, "run", gbe_datasets=datasets, gbe_top_n=25)
    write_pages(folder)
    return folder


def sheet(name):
    """Return a sheet's ratings by user and item, and its item names."""
    with SHEETS[name].open(encoding="utf-8") as file:
        (_, *items), *lines = csv.reader(file)
    cells = {
        (user, item): cell for user, *row in lines for item, cell in zip(items, row, strict=True)
    }
    return {pair: float(cell) for pair, cell in cells.items() if cell}, items


def test_without_script_everyone_has_a_list_and_a_bias(opened):
    page = opened("class", java_script_enabled=False)
    ratings, items = sheet("class")
    overall = mean(ratings.values())
    cards = {text(card.locator("b")): card for card in page.locator(".picks > div").all()}
    assert list(cards) == [f"Student {number}" for number in range(1, 46)]
    for user, card in cards.items():
        unrated = {item for item in items if (user, item) not in ratings}
        assert set(card.locator("bdi").all_inner_texts()) == unrated
        assert bool(unrated) != ("Has rated every item" in text(card))
    table = [row.split() for row in page.locator("[data-side=user] tbody tr").all_inner_texts()]
    assert len(table) == 45
    for _, number, count, total, _, bias in table:
        own = [rating for (user, _), rating in ratings.items() if user == f"Student {number}"]
        expected = mean(own) - overall if own else 0
        assert (int(count), float(total)) == (len(own), sum(own))
        assert float(bias.replace("−", "-")) == pytest.approx(expected, abs=0.005)
    assert page.locator("input:visible, select:visible").count() == 0


def test_the_critics_page_gives_the_answer(opened):
    said = text(opened("critics").locator("body"))
    for words in [
        "3% less error",
        "3.93 − 0.43 − 1.22 = 2.28",
        "240 ÷ 61 = 3.9344",
        "(4 + 4 + 1 + 5) ÷ 4 = 3.5000",
        "3.5000 − 3.9344 = −0.4344",
        "who rated every item: Charley, Max, Parshu, Sreejaya.",
        "enough ratings with 1 or more",
        "Of 96 predictions, 13 came out above 5",
        "Prashanth gets PitchPerfect2",
    ]:
        assert words in said
    assert "`" not in said


def test_any_pair_can_be_worked_out(opened):
    page = opened("critics")
    worked = page.locator(".worked")
    as_written = text(worked)

    def choose(user, item):
        page.select_option("[name=user]", label=user)
        page.select_option("[name=item]", label=item)
        return text(worked)

    said = choose("Xingjia", "Deadpool")
    for words in ["3.93 + 1.07 + 0.51 = 5.51", "(5 + 5) ÷ 2 = 5.0000", "counts as 5."]:
        assert words in said
    assert "The known rating is 1." in choose("Param", "Frozen")
    assert choose("Param", "PitchPerfect2") == as_written


def test_search_finds_one_user_among_thousands(opened, built):
    page = opened("thousands")
    assert page.locator(".picks > div").count() == 3_000
    assert page.locator("[data-side=item] tbody tr").count() == 3_000
    card = search(page, "lists", "29")
    listed = card.locator("bdi").all_inner_texts()
    sql = "select item_id from recommendations where dataset = 'thousands' and user_id = '29'"
    assert listed == [item for (item,) in rows(built, f"{sql} order by rank")][: len(listed)]
    assert len(listed) >= 5
    assert f"room for the first {len(listed)} of each list" in text(page.locator("#set-1-lists"))


def test_search_forgives_case_and_accents(opened):
    page = opened("awkward")
    assert search(page, "lists", "angeles SOTO").locator("b").all_inner_texts() == [
        "Maria de los Ángeles Ferrer Soto"
    ]
    assert search(page, "item", "keepers").count() == 3
    assert search(page, "user", "nobody").count() == 0
    assert text(page.locator("#set-1-user output")) == "0 of 20 match"
    assert search(page, "user", "").count() == 20


def test_past_the_limit_the_page_says_where_the_rest_is(built):
    page = " ".join((built / "too_many.html").read_text(encoding="utf-8").split())
    assert "3,000 of 3,100 users" in page
    assert "gbe recommend USER" in page


@pytest.mark.parametrize("name", ["thousands", "too_many", "long_names", "all"])
def test_the_page_stays_small(built, name):
    assert (built / f"{name}.html").stat().st_size < 2_000_000


def test_names_stay_text(opened):
    page = opened("names")
    expected = {name.replace("\n", " ") for name in NAMES}
    for place in [".picks b", ".picks bdi", ".heat th", ".biases b", "option"]:
        assert set(page.locator(place).all_text_contents()) == expected
    assert page.locator("script, img").count() == 1


def test_a_right_to_left_name_leaves_its_numbers_in_order(opened):
    row = search(opened("awkward"), "item", "رحلة")
    lefts = [cell.bounding_box()["x"] for cell in row.locator("b, td").all()]
    assert len(lefts) == 5
    assert lefts == sorted(lefts)


@pytest.mark.parametrize("name", ["awkward", "class", "names"])
def test_on_a_phone_nothing_is_cut_and_the_names_stay(opened, name):
    page = opened(name, viewport=PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    is_cut = "all => all.filter(th => th.scrollWidth > th.clientWidth).map(th => th.textContent)"
    assert page.locator("th").evaluate_all(is_cut) == []
    grid = page.locator(".scroll").first
    assert grid.evaluate("box => { box.scrollLeft = 999; return box.scrollLeft }") > 0
    assert 0 <= grid.locator("tbody th").first.bounding_box()["x"] < 30


def test_each_data_set_names_itself_and_leads_to_the_others(opened):
    page = opened("all", viewport=PHONE)
    page.locator("#set-2-user").scroll_into_view_if_needed()
    on_top = "document.elementFromPoint(20, 20).textContent"
    assert page.evaluate(on_top) == "class"
    page.locator("#set-2 .sets a", has_text="critics").click()
    assert page.evaluate(on_top) == "critics"


def contrast(first, second):
    """The WCAG ratio of two CSS colours."""

    def light(colour):
        parts = [int(part) / 255 for part in re.findall(r"\d+", colour)[:3]]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.05 + 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    return max(light(first), light(second)) / min(light(first), light(second))


@pytest.mark.parametrize("forced", ["none", "active"])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_and_bars_stand_out_in_any_colours(opened, scheme, forced):
    page = opened("critics", color_scheme=scheme, forced_colors=forced)
    paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert (contrast(paper, "rgb(0, 0, 0)") < 2) == (scheme == "dark")
    for ink, fill in page.locator("p, th, td, .picks i").evaluate_all(
        "all => all.map(one => getComputedStyle(one)).map(s => [s.color, s.backgroundColor])"
    ):
        assert contrast(ink, paper if fill.startswith("rgba") else fill) >= 4.5
    bars = page.locator("[data-side=item] td.bar").evaluate_all(
        """all => all.map(td => ["::before", "::after"].map(part => getComputedStyle(td, part))
        .map(bar => [parseFloat(bar.width), bar.borderTopColor]))"""
    )
    lengths = [above - below for (below, _), (above, _) in bars]
    biases = [0.510, 0.338, 0.219, -0.034, -0.207, -1.220]
    assert [1.220 * length / -lengths[-1] for length in lengths] == pytest.approx(biases, abs=0.01)
    assert all(contrast(colour, paper) >= 3 for bar in bars for _, colour in bar)


def printed(page, folder):
    """Return the text of each sheet of A4."""
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext (Poppler) is not on PATH")
    page.pdf(path=folder / "report.pdf", format="A4")
    command = ["pdftotext", "-layout", folder / "report.pdf", "-"]
    output = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    return output.split("\f")[:-1]


def test_paper_has_every_column_and_no_heading_alone(opened, tmp_path):
    page = opened("awkward", color_scheme="dark")
    sheets = printed(page, tmp_path)
    grid = "".join(sheets).split("Known and predicted")[1].split("Recommendations")[0]
    lines = re.findall(r"Viewer 16 +(.*)", grid)
    shown = [cell for line in lines for cell in line.split()]
    assert len(shown) == 40
    own = [rating for (user, _), rating in sheet("awkward")[0].items() if user == "Viewer 16"]
    assert sorted(int(cell) for cell in shown if "." not in cell) == sorted(own)
    for heading in page.locator("h2").all_inner_texts():
        [rest] = [text.split(heading)[1] for text in sheets if f"{heading}\n" in text]
        assert re.search(r"\d\.\d|Capped predictions", rest), heading


def test_paper_takes_what_was_searched_for(opened, tmp_path):
    page = opened("too_many")
    search(page, "lists", "2999")
    paper = "".join(printed(page, tmp_path))
    lists = paper.split("Recommendations")[1].split("Which items are liked")[0]
    assert re.findall(r"^ *(\d+)$", lists, re.MULTILINE) == ["2999"]
    assert paper.count("paper takes the first 30") == 1
