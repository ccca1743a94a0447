"""Parses and runs the dbt project, through dbt's public `dbtRunner`."""

import json
import shutil
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import dbt.adapters.duckdb  # noqa: F401  dbt would load it only once the input has been read.
from dbt.cli.main import dbtRunner

from gbe import registry
from gbe.engine.cache import Cache
from gbe.engine.templates import Templates, parse_each_template_once
from gbe.paths import PROJECT

FLAGS = ["--no-partial-parse", "--no-write-json", "--no-static-parser", "--log-level-file", "none"]
SETTINGS_FILES = ["dbt_project.yml", "profiles.yml"]


class DbtError(Exception):
    """dbt's first error."""


class ParsedProject:
    """The project as dbt parsed it for some scalar vars, from the cache if it is there.

    The graph does not depend on the input, so a placeholder stands in for it while dbt parses.
    """

    def __init__(
        self, cache: Cache, settings: dict[str, object], is_implicit: bool, verbose: bool
    ) -> None:
        self._settings = settings
        self._log_level = "info" if verbose else "none"
        placeholder = {"file": "ratings.csv"} | ({"implicit": True} if is_implicit else {})
        name = json.dumps([settings, placeholder], sort_keys=True)
        self._templates = Templates(cache)
        self._manifest = cache.read(name)
        if self._manifest is None:
            parse_each_template_once()
            with TemporaryDirectory(prefix="gbe-") as folder:
                self._copy_sources(Path(folder))
                self._manifest = self._invoke(
                    dbtRunner(), "parse", {"d": placeholder}, Path(folder)
                )
            cache.write(name, self._manifest)

    def run(self, datasets: dict[str, object], work: Path, report: Callable[..., None]) -> None:
        def on_event(event: Any) -> None:
            if event.info.name == "LogModelResult":
                report(done=event.data.index, total=event.data.total)

        # A second thread compiles one model while DuckDB runs another. Two solves at once would
        # only take twice the memory.
        solves = sum(node.language == "python" for node in self._manifest.nodes.values())
        command = f"run --threads {1 if solves > 1 else 2}"
        self._invoke(dbtRunner(self._manifest, [on_event]), command, datasets, work)
        self._templates.store(self._own_sources())

    def _invoke(self, runner: dbtRunner, command: str, datasets: object, folder: Path) -> Any:
        for name in SETTINGS_FILES:
            shutil.copyfile(PROJECT / name, folder / name)
        with chdir(folder):
            outcome: Any = runner.invoke(
                [*command.split(), *FLAGS, "--log-level", self._log_level, "--no-use-colors"],
                vars=self._settings | {"gbe_datasets": datasets},
            )
        if outcome.success:
            return outcome.result
        if outcome.exception:
            raise DbtError(outcome.exception)
        raise DbtError(next(node.message for node in outcome.result if node.status == "error"))

    def _copy_sources(self, folder: Path) -> None:
        """Spare dbt from parsing docs and tests, and the methods that the run does not build."""
        needed = {
            used
            for name, method in registry.methods().items()
            if self._settings.get("gbe_compare") or name == self._settings["gbe_method"]
            for used in method["uses"]
        }
        methods = PROJECT / "models" / "methods"

        def unused(parent: str, names: list[str]) -> list[str]:
            if Path(parent) == methods:
                return [name for name in names if (methods / name).is_dir() and name not in needed]
            is_method = Path(parent).is_relative_to(methods)
            return [] if is_method else [name for name in names if name.endswith(".yml")]

        for name in ("models", "macros"):
            shutil.copytree(PROJECT / name, folder / name, ignore=unused)

    def _own_sources(self) -> set[str]:
        """Return the text of the models and macros, which holds nothing of the user's."""
        macros = {macro.macro_sql for macro in self._manifest.macros.values()}
        return macros | {node.raw_code for node in self._manifest.nodes.values()}
