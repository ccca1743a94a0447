"""Where the package finds its dbt project and its own SQL."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel carries the dbt project inside the package. In a checkout it is the repository itself.
PROJECT = PACKAGE / "project" if (PACKAGE / "project").is_dir() else PACKAGE.parents[1]
DATABASE_NAME = "gbe.duckdb"
