"""`gbe run` loses nothing: not earlier results, not the input, not what users added."""

import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import duckdb
import pytest

import gbe as api
from harness import BIN, CRITICS, INPUTS, gbe, refusal, rows

CLEAN = INPUTS / "clean.csv"
SESSION = """
import sys, duckdb
connection = duckdb.connect(sys.argv[1], read_only=sys.argv[2] == "read")
print(flush=True)
for line in sys.stdin:
    print(connection.execute(line).fetchall(), flush=True)
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("critics")
    api.run(CRITICS, out=folder).close()
    return folder


@pytest.fixture
def out(built, tmp_path):
    return shutil.copytree(built, tmp_path / "my {{ results }}'s [1]")


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def datasets_in(folder):
    """Name the data set of the database, and of each CSV."""
    [(name,)] = rows(folder, "select dataset from datasets")
    return {name} | {file.read_text().split("\n")[1].split(",")[0] for file in folder.glob("*.csv")}


def start(file, out, **options):
    command = [BIN / "gbe", "run", file, "--out", out]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)


def await_models(process, out):
    while process.poll() is None and not (out / ".gbe" / "work" / "gbe.duckdb").exists():
        time.sleep(0.01)


@contextmanager
def session(out, mode):
    """Another program with the database open. It ends as when its terminal is closed."""
    command = [sys.executable, "-c", SESSION, out / "gbe.duckdb", mode]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as cli:

        def ask(sql):
            print(sql, file=cli.stdin, flush=True)
            return cli.stdout.readline().strip()

        try:
            assert cli.stdout.readline() == "\n"
            yield ask
        finally:
            cli.kill()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_run_changes_nothing(built, out, stop):
    with start(CLEAN, out) as process:
        await_models(process, out)
        process.send_signal(stop)
        assert not re.search(b"Traceback|Warning", process.communicate()[0])
    assert process.returncode != 0
    assert contents(out) == contents(built)
    assert stop == signal.SIGKILL or not (out / ".gbe" / "work").exists()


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
    assert datasets_in(out) in [{"clean"}, {"long_repeated"}]


def test_an_export_that_is_used_as_input_is_never_deleted(out):
    gbe("export", "--format", "parquet", "--db", out / "gbe.duckdb", "--out", out)
    exported = (out / "ratings.parquet").read_bytes()
    api.run(out / "ratings.parquet", out=out, user="user_id", item="item_id", rating="rating")
    assert [file.name for file in out.glob("*.parquet")] == ["ratings.parquet"]
    api.run(CLEAN, out=out)
    assert (out / "ratings.parquet").read_bytes() == exported


def test_a_run_does_not_start_under_a_writer(built, out):
    with session(out, "write"):
        assert "-readonly" in refusal("run", CLEAN, "--out", out)
    with duckdb.connect(out / "gbe.duckdb"), pytest.raises(api.GbeError, match="-readonly"):
        api.run(CLEAN, out=out)
    assert contents(out) == contents(built)


def test_a_run_waits_for_a_writer_that_came_later(out):
    with start(CLEAN, out) as process:
        await_models(process, out)
        with session(out, "write") as ask:
            assert any(b"Waiting" in line for line in process.stdout)
            ask("create table late as select 9")
        process.communicate()
    assert process.returncode == 0
    assert rows(out, "select dataset, late.* from datasets, late") == [("clean", 9)]
    assert [file.name for file in out.glob("gbe.*")] == ["gbe.duckdb"]


def test_what_users_added_survives_while_the_database_is_being_read(out):
    with duckdb.connect(out / "gbe.duckdb") as connection:
        connection.execute("""
            create sequence ids;
            create table notes (id int primary key default nextval('ids'), note text);
            insert into notes (note) values ('mine');
            create view best as select max(item_id) from item_bias;
            create schema other; create table other.ratings as select 7;
            create macro twice(x) as 2 * x;
        """)
    with session(out, "read") as ask:
        gbe("run", CLEAN, "--out", out)
        assert ask("select count(*) from ratings") == "[(61,)]"
    with duckdb.connect(out / "gbe.duckdb") as connection:
        found = connection.sql("select twice(nextval('ids')), * from notes, best, other.ratings")
        assert found.fetchall() == [(4, 1, "mine", "The Long Walk", 7)]


def test_a_table_with_a_foreign_key_to_itself_is_kept(out):
    with duckdb.connect(out / "gbe.duckdb") as connection:
        connection.execute("""
            create table staff (id int primary key, boss int references staff (id));
            insert into staff values (1, null); insert into staff values (2, 1);
        """)
    with api.run(CLEAN, out=out) as results:
        assert results.recommend(rated={}).fetchall()
    assert datasets_in(out) == {"clean"}
    with duckdb.connect(out / "gbe.duckdb") as connection:
        assert connection.sql("from staff order by id").fetchall() == [(1, None), (2, 1)]
        with pytest.raises(duckdb.ConstraintException):
            connection.execute("insert into staff values (3, 99)")


def test_a_kill_at_any_step_leaves_one_run_and_every_committed_row(out, tmp_path, monkeypatch):
    with session(out, "write") as ask:
        ask("create table mine as select 42")
    assert (out / "gbe.duckdb.wal").exists()
    files = {file.name for file in out.glob("*.csv")} | {"report.html", "gbe.duckdb"}
    states = []

    def replace(source, target, replace=os.replace):
        """Keep the folder as a kill just before this step would leave it."""
        copy = tmp_path / str(len(states))
        states.append(shutil.copytree(out, copy, ignore=shutil.ignore_patterns("earlier.duckdb")))
        replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", replace)
        api.run(CLEAN, out=out).close()

    outcomes = set()
    for state in states:
        assert len(datasets_in(state)) == 1
        api.load(state).close()
        assert set(contents(state)) == files
        assert rows(state, "from mine") == [(42,)]
        [name] = datasets_in(state)
        assert name in (state / "report.html").read_text()
        outcomes.add(name)
        shutil.rmtree(state)
    assert outcomes == {"critic_ratings", "clean"}


def test_it_overwrites_only_its_own_files(out, tmp_path):
    assert "it is an input" in refusal("run", out / "ratings.csv", "--out", out)
    (out / "rmse.csv").write_text("my notes")
    assert "rmse.csv" in refusal("run", CLEAN, "--out", out)
    assert (out / "rmse.csv").read_text() == "my notes"

    (tmp_path / "gbe.duckdb.wal").write_text("")
    assert "gbe.duckdb.wal holds changes" in refusal("run", CLEAN, "--out", tmp_path)
    with duckdb.connect(tmp_path / "gbe.duckdb") as connection:
        connection.execute("create table ratings as select 1")
    assert "will not overwrite" in refusal("run", CLEAN, "--out", tmp_path)
    assert rows(tmp_path, "from ratings") == [(1,)]


def test_a_look_up_spills_beside_the_database(out):
    with api.load(out) as results:
        setting = results.table("rmse").select("current_setting('temp_directory')")
        assert Path(setting.fetchall()[0][0]).parent == out
