"""Each kind of file in tests/fixtures/inputs gives the result that cases.json states."""

import json
from argparse import ArgumentParser
from dataclasses import replace

import pytest

from gbe.errors import GbeError
from gbe.reading import describe
from gbe.reading.options import Options
from harness import INPUTS, dbt, refusal, rows

CASES = json.loads((INPUTS / "cases.json").read_text(encoding="utf-8"))
# These may stop, but need not: the contents settle them.
SETTLED = {"age_column.csv", "author_is_not_the_rater.csv"}
READS = {
    f"{number} {case['file']}": case | {"args": case.get("args", []) + case.get("then", [])}
    for number, case in enumerate(CASES)
    if "reads" in case and case["file"] != "nested.json"
} | {f"unaided {case['file']}": case for case in CASES if case["file"] in SETTLED}
STOPS = {
    case["file"]: case
    for case in CASES
    if case.keys() & {"may_stop_naming", "must_stop_naming"} and case["file"] not in SETTLED
}


def options(arguments):
    parser = ArgumentParser()
    for name in ["user", "item", "rating", "encoding"]:
        parser.add_argument(f"--{name}")
    for name in ["missing", "ignore", "keep", "word"]:
        parser.add_argument(f"--{name}", action="append")
    for name in ["items-in-rows", "ignore-case"]:
        parser.add_argument(f"--{name}", action="store_const", const=True)
    parser.add_argument("--scale", nargs=2, type=float)
    given = {name: value for name, value in vars(parser.parse_args(arguments)).items() if value}
    words = (word.split("=") for word in given.pop("word", []))
    return Options(**given, words={word: float(number) for word, number in words})


def described(name, case, work):
    inputs = describe(INPUTS / case["file"], None, None, None, options(case.get("args", [])), work)
    return replace(inputs, name=name)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """All readable cases, built in one dbt run."""
    folder = tmp_path_factory.mktemp("reads")
    entries = {n: described(n, c, tmp_path_factory.mktemp("case")).entry for n, c in READS.items()}
    dbt(folder, "run", "--select", "+ratings", "+prediction_grid", gbe_datasets=entries)
    return folder


@pytest.mark.parametrize("name", READS)
def test_reads(built, name):
    expected = READS[name]["reads"]
    ratings = rows(built, "select user_id, item_id, rating from ratings where dataset = ?", name)
    users, items, values = zip(*ratings, strict=True)
    assert (len(set(users)), len(set(items)), len(values), sum(values)) == (
        expected["users"],
        expected["items"],
        expected["ratings"],
        pytest.approx(expected["sum"]),
    )
    assert set(users) == set(expected.get("user_ids", users))
    assert set(items) == set(expected.get("item_ids", items))
    for user, item, prediction in expected.get("predicts", []):
        sql = "select prediction from prediction_grid where (dataset, user_id, item_id) = (?, ?, ?)"
        assert rows(built, sql, name, user, item) == [(pytest.approx(prediction),)]


def test_stops(tmp_path, tmp_path_factory):
    """The reader stops some cases. One dbt run finds the problems of the rest."""
    errors, passed = {}, []
    for name, case in STOPS.items():
        try:
            passed.append(described(name, case, tmp_path_factory.mktemp("case")))
        except GbeError as error:
            errors[name] = error
    log = dbt(tmp_path, "run", check=False, gbe_datasets={i.name: i.entry for i in passed}).stdout
    errors |= {inputs.name: inputs.explain(log, tmp_path / "gbe.duckdb") for inputs in passed}
    for name, case in STOPS.items():
        message = " ".join(errors[name].args)
        assert "`" not in message
        for word in case.get("may_stop_naming", []) + case.get("must_stop_naming", []):
            assert word.lower() in message.lower(), name
    assert "row 2, column 'The Long Walk'" in errors["formula_error.xlsx"].args[0]
    assert "line 4, column 'Paper Moons'" in errors["typo.csv"].args[0]
    assert "line 4, column 'Rating'" in errors["long_minus_one.csv"].args[0]


def test_a_test_file_with_no_known_id_stops(tmp_path):
    (tmp_path / "test.csv").write_text("1.0,3.0,4\n2.0,2.0,3\n")
    message = refusal("run", INPUTS / "long_spaces.txt", "--test", "test.csv", cwd=tmp_path)
    assert "test.csv has no id in common" in message
    assert not (tmp_path / "results" / "gbe.duckdb").exists()
