"""A long table gives one result at any size, although a large one goes straight to DuckDB."""

import gzip
from dataclasses import replace

import duckdb
import pytest

import gbe
from gbe.reading import describe
from gbe.reading.options import Options
from harness import dbt, rows, write_csv
from readings import handed

SIZES = {"small": 400, "large": 55_000}


def ratings(count):
    return [(f"Zoë {n // 20}", f"Film {n % 23:04}", n % 5 + 1) for n in range(count)]


def text(count, middle="", end=""):
    """`middle` goes where no excerpt of a large file reaches."""
    lines = [f"{user},{item},{rating}\n" for user, item, rating in ratings(count)]
    lines.insert(count * 53 // 100, middle)
    return "Critic,Movie,Stars\n" + "".join(lines) + end


def timed(count):
    """No header, and no times but on the last rows, where the earlier row is the later rating."""
    *body, last = text(count).splitlines()[1:]
    return ",\n".join([*body, ""]) + f"{last},2026-03-02\n{last[:-1]}1,2026-03-01\n"


REGULAR = {
    "plain": text,
    "titled": lambda n: ("\ufeffFilm club\n\n" + text(n) + "\n,,\n").replace("\n", "\r\n"),
    "two-line header": lambda n: text(n).replace("Stars", '"Stars\n(1-5)"'),
    "wrapped in Excel": lambda n: text(n).replace("\n", "\r\n").replace("Stars", '"Stars\n(1-5)"'),
    "by item": lambda n: "".join(sorted(text(n).splitlines(True)[1:], key=lambda s: s[-7:])),
    "late times": timed,
    "colons.gz": lambda n: gzip.compress(text(n).replace(",", "::").encode()),
    "utf-16": lambda n: text(n).replace(",", "\t").encode("utf-16"),
}
IRREGULAR = {
    "summary": lambda n: text(n, end="Average,All films,3.0\n"),
    "total": lambda n: text(n, middle="Total,,135000\n"),
    "header again": lambda n: text(n, middle="Critic,Movie,Stars\n"),
    "short row": lambda n: text(n, middle="Zoë 1,Film 0001\n  \n"),
    "mixed ends": lambda n: text(n).replace("\n", "\r\n", n // 2),
    "spaced quotes": lambda n: text(n).replace("Zoë 17,Film 0001", 'Zoë 17,  "Film 0001"'),
}


def read(folder, name, content):
    (folder / name).mkdir()
    path = folder / name / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    options = Options(encoding="utf-16" if "utf-16" in name else "utf-8")
    return replace(describe(path, None, None, None, options, path.parent), name=name)


def assert_built(folder, inputs):
    dbt(folder, "run", "--select", "+ratings", gbe_datasets={i.name: i.entry for i in inputs})
    for one in inputs:
        sql = "select user_id, item_id, rating from ratings where dataset = ? order by all"
        count = SIZES[one.name.split()[0]]
        assert rows(folder, sql, one.name) == sorted(ratings(count)), one.name


def test_spellings_agree(tmp_path):
    inputs = []
    for size, count in SIZES.items():
        for name, make in (REGULAR | IRREGULAR).items():
            one = read(tmp_path, f"{size} {name}", make(count))
            assert one.entry["file"].endswith(name) == (size == "large"), name
            inputs.append((name in IRREGULAR and one.reread("CSV Error", tmp_path)) or one)
    duckdb.read_csv(inputs[0].entry["file"]).write_parquet(str(tmp_path / "p"))
    inputs.append(read(tmp_path, "small parquet", (tmp_path / "p").read_bytes()))
    assert_built(tmp_path, inputs)


@pytest.mark.parametrize("name", ["summary", "header again", "spaced quotes"])
def test_an_irregular_row_has_the_file_read_again(tmp_path, name):
    (tmp_path / "big.csv").write_text(IRREGULAR[name](SIZES["large"]), encoding="utf-8")
    found = gbe.run(tmp_path / "big.csv").table("ratings").select("user_id, item_id, rating")
    assert sorted(found.fetchall()) == sorted(ratings(SIZES["large"]))


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("Ana,Up,4o\n", "line 29152, column 'Stars': '4o' is not a rating"),
        ("Ana,Up,4,extra\n", "line 29152: the row has 4 values"),
    ],
)
def test_a_late_fault_is_located(tmp_path, line, named):
    (tmp_path / "big.csv").write_text(text(SIZES["large"], middle=line), encoding="utf-8")
    with pytest.raises(gbe.GbeError, match=named):
        gbe.run(tmp_path / "big.csv")


def test_a_first_text_may_come_after_many_plain_rows(tmp_path):
    """Each run goes over the one before it."""
    plain = [(str(n // 20), str(n % 23), n % 5 + 1) for n in range(SIZES["large"])]
    entries = {"big": {"file": str(tmp_path / "big.csv")}}
    for last, found, is_lean in [
        ("9,99,2", [("9", "99", 2)], True),
        ("9,99,", [], True),
        ("009,99,2", [("009", "99", 2)], False),
        ("9,Up,2", [("9", "Up", 2)], False),
        ("9,99,2 stars", [("9", "99", 2)], False),
    ]:
        write_csv(tmp_path / "big.csv", [*plain, last.split(",")])
        dbt(tmp_path, "run --select +ratings", gbe_datasets=entries)
        stored = rows(tmp_path, "select dataset, split, user_id, item_id, rating from ratings")
        assert sorted(stored) == sorted(("big", "train", *row) for row in plain + found)
        assert bool(rows(tmp_path, "from duckdb_tables() where sql like '%GENERATED%'")) == is_lean

    write_csv(tmp_path / "big.csv", [])
    assert "no ratings" in dbt(tmp_path, "run", gbe_datasets=entries, check=False).stdout


def test_rows_with_no_user_stop_the_run_or_are_left_out(tmp_path):
    (tmp_path / "big.csv").write_text(text(SIZES["large"], middle=",Up,4\n"), encoding="utf-8")
    with pytest.raises(gbe.GbeError, match="--ignore '' leaves out"):
        gbe.run(tmp_path / "big.csv")
    inputs = describe(tmp_path / "big.csv", None, None, None, Options(ignore=[""]), tmp_path)
    assert handed(inputs.entry) == sorted(ratings(SIZES["large"]))
    [(_, lines)] = inputs.notes()
    assert dict(lines)["Users"] == "Zoë 0, Zoë 1, Zoë 2, Zoë 3, Zoë 4, Zoë 5, Zoë 6, …"
