"""Ways to run the product as users do, and to read what it built."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent
INPUTS = ROOT / "tests" / "fixtures" / "inputs"
QUICK_DBT = [sys.executable, Path(__file__).with_name("quick_dbt.py")]
CRITICS = ROOT / "seeds" / "critic_ratings.csv"


def run(*command, cwd=ROOT, check=True, **environment):
    clean = {
        key: value for key, value in os.environ.items() if not key.startswith(("GBE_", "DBT_"))
    }
    done = subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env=clean | {key: str(value) for key, value in environment.items()},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    assert not check or done.returncode == 0, done.stdout
    return done


def gbe(*arguments, **options):
    return run(BIN / "gbe", *arguments, **options).stdout


def refusal(*arguments, **options):
    """Run gbe, expect it to stop cleanly, and return its message."""
    done = run(BIN / "gbe", *arguments, check=False, **options)
    assert done.returncode != 0, done.stdout
    assert "Traceback" not in done.stdout
    assert "select " not in done.stdout
    message = done.stdout[done.stdout.index("Error") :]
    assert len(message.splitlines()) <= 3
    return message


def dbt(folder, command, *arguments, check=True, program=QUICK_DBT, **variables):
    """Run dbt on this repository, with the database and all of dbt's output in `folder`."""
    paths = ["--target-path", folder / "target", "--log-path", folder / "logs"]
    return run(
        *(*program, *command.split(), *arguments, *paths, "--no-use-colors"),
        *("--vars", json.dumps(variables, ensure_ascii=False)),
        check=check,
        GBE_DATABASE=folder / "gbe.duckdb",
    )


def rows(folder, sql, *parameters):
    with duckdb.connect(folder / "gbe.duckdb", read_only=True) as connection:
        return connection.execute(sql, parameters).fetchall()


def records(folder, sql, *parameters):
    with duckdb.connect(folder / "gbe.duckdb", read_only=True) as connection:
        cursor = connection.execute(sql, parameters)
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]


def write_csv(path, lines, header=("user", "item", "rating")):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *lines])
    return str(path)


def public_data(name):
    folder = Path(os.environ.get("GBE_TEST_DATA", "nowhere")).absolute() / name
    if not folder.is_dir():
        pytest.skip(
            f"Set GBE_TEST_DATA to a folder that holds {name}. Download ml-latest-small from "
            "grouplens.org/datasets/movielens, and the 100K snapshot from "
            "github.com/sidooms/MovieTweetings."
        )
    return folder
