"""`gbe run` loses nothing: not earlier results, not the input, not what users added."""

import re
import resource
import shutil
import signal
import subprocess
import time

import duckdb
import pytest

from harness import BIN, CRITICS, INPUTS, gbe, refusal, rows

CLEAN = INPUTS / "clean.csv"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("critics")
    gbe("run", CRITICS, "--out", folder)
    return folder


@pytest.fixture
def out(built, tmp_path):
    return shutil.copytree(built, tmp_path / "my {{ results }}'s [1]")


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def start(file, out, **options):
    command = [BIN / "gbe", "run", file, "--out", out]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_changes_nothing(built, out, stop):
    with start(CLEAN, out) as process:
        while process.poll() is None and not (out / ".gbe" / "work" / "gbe.duckdb").exists():
            time.sleep(0.01)
        process.send_signal(stop)
        assert not re.search(b"Traceback|Warning", process.communicate()[0])
    assert process.returncode != 0
    assert contents(out) == contents(built)


def test_a_full_disk_changes_nothing(built, out):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000))

    with start(CLEAN, out, preexec_fn=limit_file_size) as process:
        output = process.communicate()[0]
    assert process.returncode == 1
    assert b"File too large" in output
    assert b"Traceback" not in output
    assert contents(out) == contents(built)


def test_two_runs_do_not_mix(out):
    processes = [start(file, out) for file in (CLEAN, INPUTS / "long_repeated.csv")]
    outputs = [process.communicate()[0] for process in processes]
    assert [process.returncode for process in processes] == [0, 0], outputs
    [(name,)] = rows(out, "select dataset from datasets")
    assert {file.read_text().split("\n")[1].split(",")[0] for file in out.glob("*.csv")} == {name}


def test_what_users_added_survives_while_the_database_is_open(out):
    with duckdb.connect(out / "gbe.duckdb") as session:
        session.execute("""
            create table notes (id int primary key, note text);
            insert into notes values (1, 'mine');
            create view best as select max(item_id) from item_bias;
            create schema other; create table other.ratings as select 7;
            create macro twice(x) as 2 * x; create table ranking_quality as select 8;
        """)
        assert "open in another program" in gbe("compare", CLEAN, "--out", out)
        session.execute("checkpoint; create table late as select 9")
        assert "Close that session" in refusal("recommend", "Ana", "--db", out / "gbe.duckdb")
    sql = "select twice(2), * from notes, best, other.ratings, ranking_quality_1"
    assert rows(out, sql) == [(4, 1, "mine", "The Long Walk", 7, 8)]
    with duckdb.connect(out / "gbe.earlier-1.duckdb") as earlier:
        assert earlier.sql("from late").fetchall() == [(9,)]


def test_it_overwrites_only_its_own_files(out, tmp_path):
    assert "it is an input" in refusal("run", out / "ratings.csv", "--out", out)
    (out / "rmse.csv").write_text("my notes")
    assert "rmse.csv" in refusal("run", CLEAN, "--out", out)
    assert (out / "rmse.csv").read_text() == "my notes"

    with duckdb.connect(tmp_path / "gbe.duckdb") as connection:
        connection.execute("create table ratings as select 1")
    assert "will not overwrite" in refusal("run", CLEAN, "--out", tmp_path)
    assert rows(tmp_path, "from ratings") == [(1,)]
