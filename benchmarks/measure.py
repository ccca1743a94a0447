"""Times whole processes, and prints the figures as Markdown."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from generate import SHAPES, generate

ROOT = Path(__file__).absolute().parents[1]
BIN = Path(sys.executable).parent
WORK = ROOT / "benchmarks" / "work"
PEERS = ROOT / ".venv-peers" / "bin" / "python"
RELEASED = ROOT / ".venv-0.1.0" / "bin" / "gbe"
REPEATS = int(os.environ.get("REPEATS", "3"))
# A job that takes longer than this runs once.
SLOW_SECONDS = 30


@dataclass(frozen=True)
class Timing:
    seconds: float
    gigabytes: float
    summary: dict[str, float]

    def __str__(self) -> str:
        digits = 2 if self.seconds < 1 else 1 if self.seconds < 100 else 0
        return f"{self.seconds:.{digits}f} s, {self.gigabytes:.1f} GB"


def measure(
    *command: object, out: Path | None = None, repeats: int = REPEATS, database: Path | None = None
) -> Timing:
    """Return the median run of a command. `out` is emptied first, and may get a summary.json."""
    environment = {"GBE_DATABASE": str(database)} if database else {}
    runs: list[Timing] = []
    while len(runs) < repeats and sum(run.summary["wall"] for run in runs[:1]) < SLOW_SECONDS:
        if out:
            shutil.rmtree(out, ignore_errors=True)
            out.mkdir(parents=True)
        runs.append(_run_once([str(part) for part in command], out, environment))
    middle = median(run.seconds for run in runs)
    return min(runs, key=lambda run: abs(run.seconds - middle))


def _run_once(command: list[str], out: Path | None, environment: dict[str, str]) -> Timing:
    # A child inherits its parent's peak memory, so a small process in between does the measuring.
    watcher = (
        "import resource, subprocess, sys, time; start = time.time(); "
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL); "
        "print(start, time.time(), resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", watcher, *command], cwd=ROOT, env=os.environ | environment
    )
    start, end, peak = map(float, printed.split())
    summary = {"start": start, "wall": end - start}
    if out and (out / "summary.json").exists():
        summary |= json.loads((out / "summary.json").read_text())
    peak_bytes = peak if sys.platform == "darwin" else peak * 1024
    return Timing(end - start, peak_bytes / 1e9, summary)


def data(size: str) -> Path:
    return generate(SHAPES[size], WORK / size)


def gbe(
    folder: Path,
    *options: object,
    command: str = "run",
    suffix: str = "csv",
    program: Path = BIN / "gbe",
    repeats: int = REPEATS,
) -> Timing:
    """Time the whole job on a folder's train and test files. The results go to its gbe folder."""
    files = [folder / f"train.{suffix}", "--test", folder / f"test.{suffix}"]
    out = folder / ("gbe" if program == BIN / "gbe" else "released")
    return measure(program, command, *files, "--out", out, *options, out=out, repeats=repeats)


def entry(folder: Path) -> dict[str, str]:
    return {"file": str(folder / "train.csv"), "test_file": str(folder / "test.csv")}


def dbt(command: str, folder: Path, repeats: int = REPEATS, **variables: object) -> Timing:
    """Time dbt on a folder's train and test files. The database goes to its dbt folder."""
    out = folder / "dbt"
    variables |= {"gbe_datasets": {"films": entry(folder)}}
    return measure(
        *(BIN / "dbt", command, "--vars", json.dumps(variables), "--target-path", WORK / "target"),
        out=out if command == "run" else None,
        repeats=repeats,
        database=out / "gbe.duckdb",
    )


def peer(name: str, folder: Path, *arguments: str, repeats: int = REPEATS) -> Timing:
    script, out = ROOT / "benchmarks" / "peers" / f"{name}_job.py", folder / name
    return measure(PEERS, script, folder, out, *arguments, out=out, repeats=repeats)


def head(*columns: str) -> None:
    print()
    row(*columns)
    print("|" + "---|" * len(columns))


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
