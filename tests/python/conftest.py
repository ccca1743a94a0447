import pytest

from harness import BIN, dbt, run

pytest_plugins = ["pages"]


@pytest.fixture(scope="session")
def examples(tmp_path_factory):
    """A folder with the three examples built, tested and exported."""
    folder = tmp_path_factory.mktemp("examples")
    log = dbt(folder, "build").stdout
    (folder / "build.log").write_text(log)
    run(BIN / "python", "scripts/export.py", "--out", folder, GBE_DATABASE=folder / "gbe.duckdb")
    return folder


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keep the tests that share a slow fixture on one worker, and spread the rest."""
    for item in items:
        if "examples" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("examples"))
        elif "built" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
