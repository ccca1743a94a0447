"""Whichever step of the move fails, and however often, the folder ends up with one whole run."""

import os
from contextlib import contextmanager, suppress
from itertools import count

import pytest

from gbe.errors import GbeError
from gbe.store import folder

NAMES = ["both.csv", "first.csv", "second.csv"]


class Killed(BaseException):
    pass


def publish(out, run, has_database):
    with folder.claim(out, NAMES, [], print) as results:
        for name in files_of(run, has_database):
            (results.work / name).write_text(run)
        results.publish()


def files_of(run, has_database):
    return dict.fromkeys(["both.csv", f"{run}.csv", *["gbe.duckdb"] * has_database], run)


def contents(out):
    return {file.name: file.read_text() for file in out.iterdir() if file.is_file()}


@contextmanager
def failing(step, error):
    """Make that step on the disk fail. After a kill, no later step takes effect either."""
    steps, failures = count(), []

    def guarded(call):
        def attempt(*arguments, **options):
            if next(steps) == step or (failures and error is Killed):
                failures.append(step)
                raise error(13, "Permission denied", str(arguments[0]))
            return call(*arguments, **options)

        return attempt

    with pytest.MonkeyPatch.context() as patch, suppress(Killed, GbeError, error):
        for name in ("replace", "unlink", "rmdir", "mkdir"):
            patch.setattr(os, name, guarded(getattr(os, name)))
        yield failures


@pytest.mark.parametrize("has_database", [True, False])
@pytest.mark.parametrize("error", [PermissionError, KeyboardInterrupt, Killed])
def test_a_failure_at_any_step(tmp_path, error, has_database):
    outcomes = []
    for step in count():
        out = tmp_path / str(step)
        publish(out, "first", has_database)
        with failing(step, error) as failures:
            publish(out, "second", has_database)
        if not failures:
            break
        # The repair is killed too, one step later each time.
        for repair_step in count():
            assert len(set(contents(out).values())) <= 1
            with failing(repair_step, Killed) as failures:
                folder.settle(out)
            if not failures:
                break
        outcomes.append(contents(out)["both.csv"])
        assert contents(out) == files_of(outcomes[-1], has_database)
        publish(out, "second", has_database)
        assert contents(out) == files_of("second", has_database)
    assert set(outcomes) == {"first", "second"}


@pytest.mark.parametrize("name", ["both.csv", "first.csv", "gbe.duckdb"])
def test_a_file_that_another_program_holds_is_named(tmp_path, monkeypatch, name):
    def replace(source, target, replace=os.replace):
        if tmp_path / name in (source, target):
            raise PermissionError(13, "Permission denied", str(source))
        replace(source, target)

    publish(tmp_path, "first", has_database=True)
    monkeypatch.setattr(os, "replace", replace)
    with pytest.raises(GbeError, match=f"Cannot replace .*{name}"):
        publish(tmp_path, "second", has_database=True)
    assert contents(tmp_path) == files_of("first", has_database=True)
