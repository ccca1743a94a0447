"""`import gbe`: what it takes, what it returns, and that it leaves the process alone."""

import gc
import logging
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import gbe
from harness import BIN, CRITICS, INPUTS, ROOT, refusal, run

PARAM_PITCH_PERFECT = 2.2798594847775178


def process_state():
    handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
    return (
        *(Path.cwd(), dict(os.environ), handlers, gc.isenabled(), gc.get_freeze_count()),
        *(logging.root.handlers[:], sys.path[:], threading.active_count()),
    )


def test_a_run_is_quiet_and_leaves_no_trace(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setenv("DBT_TARGET", "another_project")
    before = process_state()
    results = gbe.run(pd.read_csv(CRITICS), memory="1GB")
    assert process_state() == before
    assert capfd.readouterr() == ("", "")

    assert results.predict("Param", "PitchPerfect2") == pytest.approx(PARAM_PITCH_PERFECT)
    assert results.predict("Xingjia", "Deadpool") == 5
    joined = results.table("ratings").join(results.table("user_bias"), "user_id")
    assert joined.sum("rating").fetchall() == [(240,)]
    assert "3.93" in results._repr_html_()

    picks = results.recommend("Param")
    assert results.database.is_relative_to(tmp_path)
    del results
    assert not list(tmp_path.iterdir())
    assert list(picks.df()["item_id"]) == ["JungleBook", "PitchPerfect2"]


def test_threads_run_side_by_side_on_other_kinds_of_table():
    long = pd.read_csv(CRITICS).melt("Critic", var_name="item", value_name="rating").dropna()
    users, items = long["Critic"].factorize(), long["item"].factorize()
    numbered = {"user": users[0], "item": items[0], "rating": long["rating"].to_numpy()}
    user, item = users[1].get_loc("Param"), items[1].get_loc("PitchPerfect2")

    with ThreadPoolExecutor(2) as pool:
        both = list(pool.map(gbe.run, [pl.DataFrame(numbered), pa.table(numbered)]))
        found = list(pool.map(lambda results: results.predict(user, float(item)), both * 10))
    assert found == pytest.approx([PARAM_PITCH_PERFECT] * 20)


def test_an_error_has_the_commands_message(tmp_path):
    with pytest.raises(gbe.GbeError) as raised:
        gbe.run(INPUTS / "typo.csv")
    assert refusal("run", INPUTS / "typo.csv", cwd=tmp_path) == f"Error: {raised.value}\n"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"method": "best"}, "one of: baseline, regularized"),
        ({"scael": (1, 5)}, "no option 'scael'"),
        ({"scale": 5}, "lowest rating and the highest"),
        ({"words": {"Superb": "high"}}, "must be a number"),
        ({"words": ["Superb"]}, "must be a dict"),
        ({"set": ["folds=3"]}, "must be a dict"),
        ({"memory": 4}, "such as 4GB"),
        ({"memory": "lots"}, "such as 4GB"),
        ({"test_after": "1/2/2017"}, "such as 2017-01-01"),
        ({"test_after": "2017-01-01", "test": CRITICS}, "not both"),
        ({"set": {"folds": "{{ 2 + 2 }}"}}, "a number or a single word"),
        ({"set": {"datasets": "other"}}, "cannot change datasets"),
        ({"set": {"folds": 0}}, "folds is '0'"),
        ({"set": {"fold": 3}}, "folds"),
        ({"out": CRITICS}, "critic_ratings.csv"),
    ],
)
def test_a_bad_argument_is_named(options, words):
    with pytest.raises(gbe.GbeError, match=words):
        gbe.run(CRITICS, **options)


def test_ctrl_c_stops_a_run_and_its_worker(tmp_path):
    script = """
import os, sys, gbe
try:
    gbe.run(sys.argv[1], out=".")
except KeyboardInterrupt:
    try:
        os.wait()
    except ChildProcessError:
        print("stopped")
"""
    command = [sys.executable, "-c", script, CRITICS]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        while process.poll() is None and not (tmp_path / ".gbe" / "work" / "gbe.duckdb").exists():
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert process.communicate()[0] == b"stopped\n"
    assert sorted(path.name for path in tmp_path.rglob("*")) == [".gbe", "lock"]


def test_the_cache_holds_none_of_the_users_data_and_may_be_damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("GBE_SECRET", "leaked")
    name = "private {{ env_var('GBE_SECRET') }}"
    file = tmp_path / f"{name}.csv"
    file.write_bytes(CRITICS.read_bytes())
    assert gbe.run(file, out=tmp_path / "private").datasets[0]["dataset"] == name

    entries = list((tmp_path / "cache" / "gbe").iterdir())
    assert entries
    for entry in entries:
        assert not [
            word for word in (b"private {", b"/private", b"Prashanth") if word in entry.read_bytes()
        ]
        entry.write_bytes(entry.read_bytes()[:1000])
    assert gbe.run(file).predict("Param", "PitchPerfect2") == pytest.approx(PARAM_PITCH_PERFECT)


def test_a_run_needs_no_cache_folder_and_can_show_the_log(monkeypatch, capsys):
    monkeypatch.setenv("XDG_CACHE_HOME", str(CRITICS / "not a folder"))
    assert gbe.run(CRITICS, top=1, verbose=True).table("recommendations").shape[0] == 12
    assert "Completed successfully" in capsys.readouterr().out


@pytest.mark.parametrize(
    "command", [["-c", "import gbe"], ["-m", "gbe", "--help"], ["-m", "gbe", "--version"]]
)
def test_starting_imports_nothing_heavy(command):
    log = run(BIN / "python", "-X", "importtime", *command).stdout
    imported = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "gbe" in imported
    assert not imported & {"dbt", "duckdb", "jinja2", "numpy"}


def test_imports_run_one_way():
    layers = ["command", "api", "report", "summary", "reading", "engine", "store"]
    for height, layer in enumerate(layers):
        code = "".join(file.read_text() for file in (ROOT / "scripts/gbe" / layer).glob("*.py"))
        imported = set(re.findall(r"(?:from|import) gbe(?:\.| import )(\w+)", code))
        assert imported
        assert not imported & set(layers[:height]), layer
