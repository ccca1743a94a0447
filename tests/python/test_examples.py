"""The standalone project on its three examples: its dbt tests, its docs and the README."""

import json
import re
import shutil

import duckdb
import pytest

from gbe.registry import methods
from harness import BIN, ROOT, dbt, gbe, refusal, rows, run


def test_the_build_warns_of_nothing(examples):
    log = (examples / "build.log").read_text()
    assert "PASS president_published_figures" in log
    assert not re.search(r"WARNING|[Dd]eprecat", log)


def test_a_missing_row_fails_the_dbt_tests(examples, tmp_path):
    shutil.copy(examples / "gbe.duckdb", tmp_path)
    with duckdb.connect(tmp_path / "gbe.duckdb") as connection:
        connection.execute("delete from recommendations where user_id = 'Burton' and rank = 1")
        connection.execute("delete from user_bias where user_id in ('Param', '15')")
        connection.execute("delete from rmse where split = 'test'")
        connection.execute("update recommendations set item_id = 'Frozen' where user_id = 'Matt'")
        connection.execute("update recommendations set prediction_capped = 6 where user_id = 'Dan'")
    log = dbt(tmp_path, "test", "--select", "test_type:singular", check=False).stdout
    singular = {file.stem for file in (ROOT / "tests" / "data").glob("[ei]*/*.sql")}
    assert set(re.findall(r"FAIL \d+ (\w+_\w+)", log)) == singular


def test_every_model_column_and_macro_is_described(tmp_path):
    settings = {"gbe_method": "factorization", "gbe_compare": True}
    dbt(tmp_path, "build", **settings)
    dbt(tmp_path, "docs generate", **settings)
    manifest = json.loads((tmp_path / "target" / "manifest.json").read_text())
    models = [node for node in manifest["nodes"].values() if node["resource_type"] == "model"]
    macros = [macro for macro in manifest["macros"].values() if macro["package_name"] == "gbe"]
    files = [file for file in (ROOT / "models").rglob("*") if file.suffix in (".sql", ".py")]
    assert len(models) == len(files)
    assert [node["name"] for node in models + macros if not node["description"]] == []
    for model in (model for model in models if model["relation_name"]):
        built = {row[0] for row in rows(tmp_path, f"describe {model['name']}")}
        described = {name for name, column in model["columns"].items() if column["description"]}
        # The columns that are named after predictors are described with their model.
        unknown = {
            name for name in built - described if not name.startswith(("global", *methods()))
        }
        assert unknown == set()
        assert described - built <= {"seconds", "time_text"}


def test_a_python_model_is_on_for_the_methods_that_use_it():
    for file in (ROOT / "models" / "methods").glob("*/*.py"):
        users = [name for name, method in methods().items() if file.parent.name in method["uses"]]
        assert f"in {users} or" in next(file.parent.glob("*.yml")).read_text()


README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_readme_queries_print_what_it_shows(examples):
    shown = re.findall(r"```sql\n(.*?)```\n+```text\n(.*?)```", README, re.DOTALL)
    assert len(shown) >= 2
    for query, output in shown:
        assert run(BIN / "duckdb", "-readonly", examples / "gbe.duckdb", query).stdout == output


def test_the_readme_commands_print_what_it_shows(tmp_path):
    shutil.copytree(ROOT / "seeds", tmp_path / "seeds")
    shown = re.findall(r"^\$ gbe (.*)\n((?:(?!\$ |```).*\n)*)", README, re.MULTILINE)
    assert len(shown) >= 3
    for arguments, output in shown:
        assert gbe(*arguments.split(), cwd=tmp_path).split() == output.split()


@pytest.fixture
def look_up(examples):
    return lambda *arguments, call=gbe: call(*arguments, "--db", examples / "gbe.duckdb")


def test_look_ups(look_up):
    cell = json.loads(look_up("predict", "Param", "PitchPerfect2", "--json"))
    assert cell["prediction"] == pytest.approx(2.2798594847775178, abs=1e-12)
    assert "Known rating: 1 (train)" in look_up("predict", "Param", "Frozen")
    picks = json.loads(look_up("recommend", "Param", "--json", "--dataset", "critics"))
    assert [pick["item_id"] for pick in picks] == ["JungleBook", "PitchPerfect2"]
    assert "rated every item" in look_up("recommend", "Max")


def test_look_ups_say_what_to_do(look_up, examples, tmp_path):
    assert "Nearest: Param" in look_up("recommend", "Parm", call=refusal)
    assert "Nearest: PitchPerfect2" in look_up("predict", "Param", "Pitch Perfect", call=refusal)
    assert "critics" in look_up("recommend", "Param", "--dataset", "films", call=refusal)
    assert "gbe run" in refusal("recommend", "Param", cwd=tmp_path)
    with duckdb.connect(examples / "gbe.duckdb"):
        assert "must be closed" in look_up("recommend", "Param", call=refusal)


def test_export_is_stable_and_says_what_it_leaves_out(examples, tmp_path):
    export = ["export", "--db", examples / "gbe.duckdb", "--out", tmp_path]
    gbe(*export)
    for file in [*examples.glob("*.csv"), examples / "report.html"]:
        assert (tmp_path / file.name).read_bytes() == file.read_bytes()
    assert len((tmp_path / "prediction_grid.csv").read_text().splitlines()) == 1 + 96 + 150 + 30

    assert "prediction_grid is left out" in gbe(*export, "--max-rows", "250")
    assert (tmp_path / "ratings.csv").exists()
    assert not (tmp_path / "prediction_grid.csv").exists()
