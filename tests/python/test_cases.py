"""Each kind of file in tests/fixtures/inputs gives the result that cases.json states."""

import json

import pytest

from gbe.api import job
from gbe.command import cli
from harness import INPUTS, dbt, refusal, rows

CASES = json.loads((INPUTS / "cases.json").read_text(encoding="utf-8"))
READABLE = [case for case in CASES if "reads" in case]
# gbe leaves the far-off column of age_column.csv out by itself, which the case allows.
AGE = next(case for case in CASES if case["file"] == "age_column.csv")
READABLE.append(AGE | {"then": [], "name": "age_column.csv unaided"})
STOPPING = [c for c in CASES if c is not AGE and c.keys() & {"may_stop_naming", "must_stop_naming"}]


def name(case):
    return case.get("name", case["file"])


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Take each case through the command up to its gbe_datasets entry, and build all at once."""
    entries = {}
    with pytest.MonkeyPatch.context() as patch:
        for case in READABLE:

            def keep_entry(asked, case=case):
                entries[name(case)] = job.describe(asked, tmp_path_factory.mktemp("case"))[0]

            patch.setattr(job, "run_job", keep_entry)
            arguments = [str(INPUTS / case["file"]), *case.get("args", []), *case.get("then", [])]
            cli.app(["run", *arguments], standalone_mode=False)
    folder = tmp_path_factory.mktemp("cases")
    dbt(folder, "run", gbe_datasets=entries)
    return folder


@pytest.mark.parametrize("case", READABLE, ids=name)
def test_reads(built, case):
    expected = case["reads"]
    ratings = rows(
        built, "select user_id, item_id, rating from ratings where dataset = ?", name(case)
    )
    users, items, values = zip(*ratings, strict=True)
    assert (len(set(users)), len(set(items)), len(values), sum(values)) == (
        expected["users"],
        expected["items"],
        expected["ratings"],
        expected["sum"],
    )
    assert set(users) == set(expected.get("user_ids", users))
    assert set(items) == set(expected.get("item_ids", items))
    for user, item, prediction in expected.get("predicts", []):
        sql = "select prediction from prediction_grid where (dataset, user_id, item_id) = (?, ?, ?)"
        assert rows(built, sql, name(case), user, item) == [(pytest.approx(prediction),)]


@pytest.mark.parametrize("case", STOPPING, ids=name)
def test_stops(tmp_path, case):
    message = refusal("run", INPUTS / case["file"], *case.get("args", []), cwd=tmp_path)
    for word in case.get("may_stop_naming", []) + case.get("must_stop_naming", []):
        assert word.lower() in message.lower()
    assert not (tmp_path / "results" / "gbe.duckdb").exists()


def test_a_test_file_with_no_known_id_stops(tmp_path):
    (tmp_path / "test.csv").write_text("1.0,3.0,4\n2.0,2.0,3\n")
    message = refusal("run", INPUTS / "long_spaces.txt", "--test", "test.csv", cwd=tmp_path)
    assert "test.csv has no id in common" in message
