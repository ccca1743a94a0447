"""The reader on seeded, generated tables: plain ones get no question, and none breaks it."""

import csv
import io
import re
from functools import partial
from itertools import product
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from gbe.errors import GbeError
from readings import entry_of, ratings_in, saved

SHEETS = 60
LISTS = 100
JUMBLES = 100


def test_plain_sheets_get_no_question(tmp_path):
    """Of sheets that hold only ratings, hardly any may look like something else by chance."""
    random, asked = Random(1), 0
    for _ in range(SHEETS):
        scale = random.choice(
            [range(1, 6), range(1, 11), [n / 2 for n in range(1, 11)], range(101)]
        )
        users, items = range(random.randint(4, 30)), range(random.randint(3, 9))
        known = {
            (f"P{u}x", f"F{i}x"): random.choice(scale)
            for u in users
            for i in items
            if random.random() < 0.8
        }
        lines = [["Wer", *(f"F{i}x" for i in items)]]
        lines += [
            [f"P{u}x", *(str(known.get((f"P{u}x", f"F{i}x"), "")) for i in items)] for u in users
        ]
        try:
            found = ratings_in(tmp_path, saved(tmp_path, "/".join(map(",".join, lines))))
            assert found == sorted((*pair, rating) for pair, rating in known.items())
        except GbeError:
            asked += 1
    assert asked <= 1


def test_plain_lists_get_no_question(tmp_path):
    """With no header, or an unknown one, the contents alone must show a list of ratings."""
    random, asked = Random(1), 0
    for _ in range(LISTS):
        user, item = [random.choice(["{}", "40{}", "K{}x"]).format for _ in range(2)]
        pairs = product(range(1, random.randint(4, 12)), range(1, random.randint(4, 9)))
        known = [
            (user(u), item(i), random.randint(1, 5)) for u, i in pairs if random.random() < 0.8
        ]
        random.choice([list.sort, random.shuffle])(known)
        lines = random.choice([[], ["wer,was,wie"]]) + [",".join(map(str, row)) for row in known]
        try:
            assert ratings_in(tmp_path, saved(tmp_path, "/".join(lines))) == sorted(known)
        except GbeError:
            asked += 1
    assert asked <= LISTS // 20


def test_a_row_of_totals_does_not_make_ids_of_ratings(tmp_path):
    lines = [f"{n + 1},{n % 4 + 1},{n // 4 + 2}" for n in range(12)]
    path = saved(tmp_path, "/".join(["ID,Up,Jaws", *lines, "Total,30,36"]))
    assert sum(rating for *_, rating in ratings_in(tmp_path, path)) == 30 + 36


CELLS = [
    "",
    "",
    "1",
    "2",
    "5",
    "0",
    "99",
    "3.67",
    "250",
    "Ana",
    "ana",
    "a@x",
    "Average",
    "Max",
    "Name",
]
CELLS += [
    "user",
    "Movie",
    "rating",
    "Age",
    "id",
    "NA",
    "2026-03-01",
    "1700000000",
    "Q [a]",
    "Q [b]",
]
ODD_OPTIONS = [
    {},
    {},
    {},
    {"implicit": True},
    {"layout": "long"},
    {"layout": "wide"},
    {"header": False},
]
ODD_OPTIONS += [{"ignore": ["Ana"]}, {"ignore": ["1"]}, {"user": "1"}, {"items_in_rows": True}]


def test_any_jumble_is_read_or_refused(tmp_path):
    random, outcomes = Random(1), set()

    def jumble(name, width):
        cells = [random.sample(CELLS, 3) for _ in range(width)]
        lines = [random.choices(CELLS, k=width)]
        lines += [list(map(random.choice, cells)) for _ in range(random.randint(0, 9))]
        return saved(tmp_path, "/".join(map(",".join, lines)), name)

    for _ in range(JUMBLES):
        width = random.randint(1, 5)
        test = jumble("test", random.choice([width, 2])) if random.random() < 0.3 else None
        try:
            entry = entry_of(tmp_path, jumble("data", width), test, **random.choice(ODD_OPTIONS))
            outcomes.add(entry["layout"])
        except GbeError:
            outcomes.add("refused")
    assert outcomes == {"long", "wide", "refused"}


def tidy(name):
    return re.sub("[ \n]+", " ", name)


names = partial(
    st.lists, st.text("xqzé ,;\"'|\n<", min_size=1, max_size=6).map("K{}k".format), unique_by=tidy
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    users=names(min_size=2, max_size=6),
    items=names(min_size=2, max_size=5),
    delimiter=st.sampled_from(",;\t|"),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    gap=st.sampled_from(["", "NA", "?"]),
    is_wide=st.booleans(),
    random=st.randoms(use_true_random=False),
)
def test_any_table_reads_back(
    tmp_path_factory, users, items, delimiter, line_end, gap, is_wide, random
):
    known = {
        (u, i): random.randint(2, 10) / 2 for u in users for i in items if random.random() < 0.7
    }
    known[users[0], items[0]] = 3.0
    if is_wide:
        lines = [["Name", *items]] + [[u, *(known.get((u, i), gap) for i in items)] for u in users]
    else:
        lines = [["Stars", "Item", "User"]] + [[r, i, u] for (u, i), r in known.items()]
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\r\n").writerows(lines)
    path = tmp_path_factory.mktemp("table") / "ratings.txt"
    path.write_bytes(text.getvalue().replace("\r\n", line_end).encode())
    assert ratings_in(path.parent, path) == sorted(
        (tidy(u), tidy(i), r) for (u, i), r in known.items()
    )
