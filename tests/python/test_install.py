"""gbe installs as a wheel."""

import sysconfig
import zipfile

import pytest

from harness import BIN, CRITICS, ROOT, run

pytestmark = pytest.mark.slow

# pandas is no dependency of the wheel, so it is borrowed from the tests' own environment.
FROM_PANDAS = """
import sys
import gbe
assert gbe.__file__.startswith(sys.prefix)
sys.path.append(sys.argv[1])
import pandas
print(round(gbe.run(pandas.read_csv(sys.argv[2])).predict("Param", "PitchPerfect2"), 2))
"""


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
