import shutil

import pytest

from harness import BIN, ROOT, dbt, run

pytest_plugins = ["pages"]


@pytest.fixture(scope="session")
def examples(tmp_path_factory):
    """A folder with the three examples built, tested and exported."""
    folder = tmp_path_factory.mktemp("examples")
    log = dbt(folder, "build", program=[BIN / "dbt"]).stdout
    (folder / "build.log").write_text(log)
    run(BIN / "python", "scripts/export.py", "--out", folder, GBE_DATABASE=folder / "gbe.duckdb")
    return folder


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


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keep the tests that share a slow fixture on one worker, and spread the rest."""
    for item in items:
        if "examples" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("examples"))
        elif "built" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
