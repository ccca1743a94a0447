"""A local Spark cluster with a copy of the dbt project, for tests and timing."""

import json
import os
import shutil
from contextlib import chdir
from pathlib import Path
from typing import Any

import pyspark
from dbt.cli.main import dbtRunner
from pyspark.sql import SparkSession

HERE = Path(__file__).parent


class Cluster:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.tables: list[str] = []
        for part in ("models", "macros", "seeds", "tests/data"):
            shutil.copytree(HERE.parent / part, folder / part)
        shutil.copy(HERE.parent / "dbt_project.yml", folder)
        shutil.copy(HERE / "spark_profile.yml", folder / "profiles.yml")
        os.environ["SPARK_HOME"] = str(Path(pyspark.__file__).parent)
        os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
        # The adapter starts the session, with the profile's settings.
        self.dbt("debug", "--connection", "--quiet")
        self.session = SparkSession.builder.getOrCreate()
        self.session.sparkContext.setLogLevel("ERROR")
        self.session.sql("create schema if not exists main")

    def dbt(self, *command: str, **variables: object) -> Any:
        with chdir(self.folder):
            return dbtRunner().invoke(list(command), vars=variables)

    def load(self, entry: dict[str, Any]) -> dict[str, Any]:
        """Load an entry's CSV files as tables, and return the entry that names them as sources."""
        loaded = dict(entry)
        for prefix in ("", "test_", "titles_", "eligible_"):
            if file := loaded.pop(f"{prefix}file", None):
                table = f"input_{len(self.tables)}"
                frame = self.session.read.csv(file, header=True, escape='"')
                frame.write.saveAsTable(f"main.{table}")
                self.tables.append(table)
                loaded[f"{prefix}source"] = ["raw", table]
                options = loaded.setdefault(f"{prefix}options", {}) if prefix else loaded
                options.setdefault("label", file)

        source = {"name": "raw", "schema": "main", "tables": [{"name": t} for t in self.tables]}
        (self.folder / "models" / "sources.yml").write_text(json.dumps({"sources": [source]}))
        return loaded
