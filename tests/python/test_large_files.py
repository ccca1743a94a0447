"""A large long file goes straight to DuckDB, and still reads like a small one."""

import gzip

import duckdb
import pytest

from gbe.reading.options import Options
from gbe.reading.ratings import read_ratings
from harness import dbt, refusal, rows

RATINGS = [(f"Zoë {n // 200}", f"{n % 200:04}", n % 5 + 1) for n in range(80_000)]
BODY = "".join(f"{rating},{item},{user}\n" for user, item, rating in RATINGS)
TEXT = "Stars,Movie,Critic\n" + BODY


def test_spellings_agree(tmp_path):
    files = {
        "plain": TEXT.encode(),
        "titled": ("\ufeffFilm club\n\n" + TEXT + "\n,,\n").replace("\n", "\r\n").encode(),
        "mixed ends": (TEXT.replace("\n", "\r\n", 40_000) + "  \n").encode(),
        "two-line header": TEXT.replace("Stars", '"Stars\n(1-5)"').encode(),
        "by item": "".join(
            f"{u},{i},{r}\n" for u, i, r in sorted(RATINGS, key=lambda r: r[1])
        ).encode(),
        "gzip": gzip.compress(TEXT.replace(",", "::").encode()),
        "utf-16": TEXT.replace(",", "\t").encode("utf-16"),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    duckdb.read_csv(tmp_path / "plain").write_parquet(str(tmp_path / "parquet"))

    entries = {}
    for name in [*files, "parquet"]:
        options = Options(encoding=name if name == "utf-16" else "utf-8")
        reading = read_ratings(tmp_path / name, options, tmp_path / f"{name}.copy")
        assert reading.is_direct
        entries[name] = reading.entry
    assert entries["plain"]["file"] == str(tmp_path / "plain")
    dbt(tmp_path, "run", gbe_datasets=entries)
    for name in entries:
        sql = "select user_id, item_id, rating from ratings where dataset = ? order by all"
        assert rows(tmp_path, sql, name) == sorted(RATINGS), name


@pytest.mark.parametrize(
    ("last_line", "named"),
    [
        (b"4o,0001,Ana", "line 80002, column 'Stars': '4o' is not a rating"),
        (b"4,0001,Ana,extra", "line 80002: the row has 4 values"),
        (b"4,0001,Ren\xe9", "--encoding"),
    ],
)
def test_a_late_fault_is_located(tmp_path, last_line, named):
    (tmp_path / "big.csv").write_bytes(TEXT.encode() + last_line + b"\n")
    assert named in refusal("run", "big.csv", cwd=tmp_path)
