"""The two ways to install gbe: as a wheel, and as a dbt package from git."""

import json
import shutil
import sysconfig
import zipfile

import pytest

from harness import BIN, CRITICS, ROOT, rows, run

# pandas is no dependency of the wheel, so it is borrowed from the tests' own environment.
FROM_PANDAS = """
import sys
import gbe
assert gbe.__file__.startswith(sys.prefix)
sys.path.append(sys.argv[1])
import pandas
print(round(gbe.run(pandas.read_csv(sys.argv[2])).predict("Param", "PitchPerfect2"), 2))
"""


@pytest.fixture
def repository(tmp_path):
    """A git repository of the working tree as it is now."""
    folder = tmp_path / "gbe"
    for name in run(
        "git", "ls-files", "--cached", "--others", "--exclude-standard"
    ).stdout.splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "test"]):
        run(*git, *command, cwd=folder)
    return folder


def test_the_wheel_runs_in_a_clean_environment(repository, tmp_path):
    (repository / "models" / "stray.txt").write_text("")
    run(BIN / "python", "-m", "build", "--wheel", "--outdir", tmp_path, repository)
    [wheel] = tmp_path.glob("*.whl")
    shipped = set(zipfile.ZipFile(wheel).namelist())
    assert "gbe/py.typed" in shipped
    assert not [name for name in shipped if "stray" in name]
    methods = [file for file in (repository / "models" / "methods").rglob("*") if file.is_file()]
    assert {f"gbe/project/{file.relative_to(repository)}" for file in methods} <= shipped

    venv = tmp_path / "venv"
    run(BIN / "python", "-m", "venv", "--without-pip", venv)
    pip = [BIN / "python", "-m", "pip", "--python", venv / "bin" / "python"]
    run(*pip, "install", "--no-compile", "--constraint", ROOT / "constraints.txt", wheel)

    def installed():
        return {path for path in venv.rglob("*") if "__pycache__" not in path.parts}

    def use(program, *arguments):
        return run(venv / "bin" / program, *arguments, cwd=tmp_path, PYTHONPATH="").stdout

    before = installed()
    assert not list(venv.glob("lib/*/site-packages/pandas"))
    use("gbe", "compare", CRITICS)
    assert "= 2.28" in use("gbe", "predict", "Param", "PitchPerfect2")
    assert use("python", "-c", FROM_PANDAS, sysconfig.get_path("purelib"), CRITICS) == "2.28\n"
    assert installed() == before


def test_a_consumer_project(repository, tmp_path):
    project = tmp_path / "shop"
    (project / "models").mkdir(parents=True)
    profile = {"target": "dev", "outputs": {"dev": {"type": "duckdb", "path": "gbe.duckdb"}}}
    files = {
        "packages.yml": json.dumps(
            {"packages": [{"git": repository.as_uri(), "revision": "main"}]}
        ),
        "profiles.yml": json.dumps({"shop": profile}),
        "models/ratings.sql": "from (values ('a','x',5), ('a','y',3), ('b','x',4)) t(u, i, r)",
        "models/recommendations.sql": "select 'their own' as item_id",
        "models/sources.yml": "sources: [{name: raw, schema: main, tables: [{name: ratings}]}]",
    }
    for name, text in files.items():
        (project / name).write_text(text)

    def build(*command, **settings):
        settings |= {"name": "shop", "profile": "shop"}
        settings["flags"] = {"send_anonymous_usage_stats": False}
        (project / "dbt_project.yml").write_text(json.dumps(settings))
        log = run(BIN / "dbt", *command, "--no-use-colors", cwd=project).stdout
        assert command == ("deps",) or "WARNING" not in log
        return log

    build("deps")
    assert "Found 2 models, 1 source, " in build("build")

    columns = {"user": "u", "item": "i", "rating": "r"}
    (project / "models" / "picks.sql").write_text("from {{ ref('gbe', 'recommendations') }}")
    log = build("build", "-s", "+picks", vars={"gbe_datasets": {"d": {"ref": "ratings"} | columns}})
    assert "model main.ratings" in log
    assert "seed" not in log
    assert rows(project, "select user_id, item_id, prediction from picks") == [("b", "y", 3)]

    by_source = {
        "gbe_datasets": {"d": {"source": ["raw", "ratings"]} | columns},
        "gbe_compare": True,
    }
    build(
        "build", "-s", "package:gbe", vars={"gbe": by_source}, models={"gbe": {"+schema": "mine"}}
    )
    assert rows(project, "select count(*) from main_mine.ratings") == [(3,)]
    assert rows(project, "from main.recommendations") == [("their own",)]
