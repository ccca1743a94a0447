"""Rows and columns that hold no ratings are left out or asked about, whatever they are called."""

from contextlib import suppress
from random import Random
from statistics import fmean

import pytest

from gbe.errors import GbeError
from readings import expected, question, ratings_in, saved

GRIDS = 30
FIGURES = [len, sum, fmean]
THREE = "Ana:Up:5 Ana:Her:2 Ben:Up:4 Ben:Her:4 Cy:Up:2 Cy:Her:1"
READS = [
    ("Wer,Up,Her/Ana,5,2/Ben,4,4/Cy,2,1/Di,4,2/Schnitt,3.75,2.25", f"{THREE} Di:Up:4 Di:Her:2"),
    (
        "Summe,Up,Her,Big/11,4,4,3/9,3,2,4/3,2,,1",
        "1:Up:4 1:Her:4 1:Big:3 2:Up:3 2:Her:2 2:Big:4 3:Up:2 3:Big:1",
    ),
    (
        "Wer,A,B,C/Ana,1,3,5/Ben,,4,5/Cy,1,2,5/Di,2,3,5/Average,1.33,3,5",
        "Ana:A:1 Ana:B:3 Ana:C:5 Ben:B:4 Ben:C:5 Cy:A:1 Cy:B:2 Cy:C:5 Di:A:2 Di:B:3 Di:C:5",
    ),
    (",Alter,Up,Her/Ana,33,5,2/Ben,52,4,4/Cy,48,2,1", THREE),
    (",Alter,Up,Her/1,33,5,2/2,52,4,4/3,48,2,1", "1:Up:5 1:Her:2 2:Up:4 2:Her:4 3:Up:2 3:Her:1"),
    (",Up,Her,Big/Ana,5,2,/Ben,4,4,/Cy,2,1,3/Total,11,7,3", f"{THREE} Cy:Big:3"),
    (
        "Cy,1,1,1700481374/Di,1,3,1700922658/Ben,2,2,1700030989/Ana,2,5,1700949625/Cy,2,5,1700494519",
        "Cy:1:1 Di:1:3 Ben:2:2 Ana:2:5 Cy:2:5",
    ),
]
STOPS = [
    ("Wer,Anzahl,Up,Her/Ana,2,1,3/Ben,2,5,4/Cy,2,4,1/Di,2,5,2", "--ignore Anzahl"),
    ("Wer,Summe,Up,Her,Big/Ana,9,3,3,3/Ben,11,7,3,1/Cy,9,1,7,1", "--ignore Summe"),
    ("Wer,Up,Her,Max/Ana,5,2,5/Ben,4,4,4/Cy,2,1,2/Schnitt,3.67,2.33,", "--ignore Max"),
    ("6254,3,,3,3,4,4/7162,4,2,1,1,1,5/8987,4,4,4,2,,4", "--ignore 7"),
    ("1,1,1/5,1,1/5,5,1/2,5,2", "--layout"),
    ("Kunde,Ware,Wert/4,2,1/6,2,1/3,1,4/3,2,4/1,2,3/2,1,4/6,1,1/2,2,3", "--user"),
    ("leser,pelicula,helpful,rating/2,2,10,4/3,2,0,7/4,2,23,3/5,2,8,8/6,1,20,4", "--rating"),
]


@pytest.mark.parametrize(("text", "ratings"), READS)
def test_reads(tmp_path, text, ratings):
    assert ratings_in(tmp_path, saved(tmp_path, text)) == expected(ratings)


@pytest.mark.parametrize(("text", "named"), STOPS)
def test_stops(tmp_path, text, named):
    assert named in question(tmp_path, saved(tmp_path, text))


def test_a_person_may_rate_everything_alike(tmp_path):
    text = "Wer,A,B,C,D,E/Ana,5,2,1,3,4/Ben,4,4,2,1,5/Cy,2,1,5,5,3/Di,3,3,3,3,3"
    assert len(ratings_in(tmp_path, saved(tmp_path, text))) == 4 * 5


def test_summaries_under_unknown_labels_are_never_ratings(tmp_path):
    random, read = Random(1), 0
    for _ in range(GRIDS):
        users = [f"P{n}x" for n in range(random.randint(5, 12))]
        items = [f"F{n}x" for n in range(random.randint(4, 8))]
        known = {(u, i): random.randint(1, 5) for u in users for i in items}
        across, down = random.choices(FIGURES, k=2)
        place = random.choice([1, len(items) + 1])
        lines = [["Wer", *items], *([u, *(known[u, i] for i in items)] for u in users)]
        foot = [random.choice(["", "Total"])]
        foot += [round(down([known[u, i] for u in users]), 2) for i in items]
        extra = ["Rand", *(round(across(line[1:]), 2) for line in lines[1:]), ""]
        for line, cell in zip([*lines, foot], extra, strict=True):
            line.insert(place, cell)
        path = saved(tmp_path, "/".join(",".join(map(str, line)) for line in [*lines, foot]))
        with suppress(GbeError):
            assert ratings_in(tmp_path, path) == sorted((*pair, n) for pair, n in known.items())
            read += 1
    assert read >= GRIDS // 2
