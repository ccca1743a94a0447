"""gbe as a dbt package in somebody's project."""

import json

import duckdb
import pytest
from pytest import approx

from harness import BIN, records, rows, run
from reference_marts import Marts
from tables import click_tables

pytestmark = pytest.mark.slow

COLUMNS = {"user": "u", "item": "i", "rating": "r"}
RATINGS = "from (values ('a','7',5), ('a','8',3), ('b','7',4)) t(u, i, r)"
SOURCES = "sources: [{name: raw, schema: main, tables: [{name: ratings}]}]"


class Project:
    def __init__(self, folder, repository):
        self.folder = folder
        profile = {"target": "dev", "outputs": {"dev": {"type": "duckdb", "path": "gbe.duckdb"}}}
        packages = {"packages": [{"git": repository.as_uri(), "revision": "main"}]}
        self.write({"packages.yml": json.dumps(packages)})
        self.write({"profiles.yml": json.dumps({"shop": profile})})
        self.dbt("deps")

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)

    def execute(self, sql, *parameters):
        with duckdb.connect(self.folder / "gbe.duckdb") as connection:
            connection.executemany(sql, parameters or [[]])

    def dbt(self, command, check=True, **settings):
        settings |= {"name": "shop", "profile": "shop"}
        settings["flags"] = {"send_anonymous_usage_stats": False}
        self.write({"dbt_project.yml": json.dumps(settings)})
        log = run(BIN / "dbt", *command.split(), "--no-use-colors", cwd=self.folder, check=check)
        assert command == "deps" or "WARNING" not in log.stdout
        return log.stdout


@pytest.fixture
def project(repository, tmp_path):
    return Project(tmp_path / "shop", repository)


def test_it_leaves_the_projects_own_models_alone(project):
    project.write({"models/ratings.sql": RATINGS, "models/recommendations.sql": "select 'own'"})
    assert "Found 2 models, " in project.dbt("build")

    visits = "from (values ('c', 7.0, 5), ('c', 8.0, 99)) t(user_id, item_id, rating)"
    project.write({"models/picks.sql": "from {{ ref('gbe', 'recommendations') }}"})
    project.write({"models/visits.sql": visits})
    project.write({"models/welcome.sql": "{{ gbe.recommend_for(ref('visits'), 'd') }}"})
    entries = {"gbe_datasets": {"d": {"ref": "ratings"} | COLUMNS}}
    log = project.dbt("build -s +picks +welcome recommendations", vars=entries)
    assert "seed" not in log
    assert rows(project.folder, "select user_id, item_id, prediction from picks") == [("b", "8", 3)]
    welcome = "select item_id, prediction, unknown_items from welcome"
    assert rows(project.folder, welcome) == [("8", 4, "'8'")]
    assert rows(project.folder, "from main.recommendations") == [("own",)]


def test_it_never_replaces_a_source_and_never_stores_the_grid(project):
    project.execute(f'create table "Ratings" as {RATINGS}')
    for_env = "{{ generate_schema_name_for_env(custom_schema_name, node) }}"
    macro = (
        "{% macro generate_schema_name(custom_schema_name, node) %}" + for_env + "{% endmacro %}"
    )
    project.write({"models/sources.yml": SOURCES, "macros/schema.sql": macro})
    entries = {"gbe_datasets": {"d": {"source": ["raw", "ratings"]} | COLUMNS}}
    log = project.dbt("run", check=False, vars=entries)
    assert "would replace gbe.main.ratings, which is the source raw.ratings" in log
    assert rows(project.folder, "show tables") == [("Ratings",)]

    (project.folder / "macros" / "schema.sql").unlink()
    models = {"+materialized": "table", "gbe": {"+schema": "mine"}}
    log = project.dbt("run", check=False, vars=entries, models={"+materialized": "view"})
    assert "Move that line under your project's name" in log
    for _ in range(2):
        project.dbt("run", vars={"gbe": entries}, models=models)
    views = rows(project.folder, "select view_name from duckdb_views() where not internal")
    assert ("prediction_grid",) in views
    grid = "select user_id, item_id, prediction from main_mine.prediction_grid order by all"
    assert rows(project.folder, grid) == [
        ("a", "7", 4.5),
        ("a", "8", 3),
        ("b", "7", 4.5),
        ("b", "8", 3),
    ]


def test_a_shop_with_purchases_stock_newcomers_and_a_time_split(project):
    plays = click_tables()["plays by time"]
    table = type(plays)(**vars(plays) | {"eligible": plays.items[2:]})
    lines = [(u, i, str(n), table.time(split)) for u, i, n, split in table.lines()]
    project.execute("create table events (u text, i text, n text, at_time timestamp)")
    project.execute("insert into events values (?, ?, ?, ?)", *lines)
    project.execute("create table shelf as select unnest(?) as sku", [table.eligible])
    regular = next(u for u in table.users if u not in {user for user, _ in table.test})
    project.execute(
        "create table visits (user_id text, item_id text, rating int)",
    )
    visits = [("twin", i, n) for (u, i), n in table.train.items() if u == regular]
    others = [("twin", "brand new", 1), ("new", None, None)]
    project.execute("insert into visits values (?, ?, ?)", *visits, *others)
    project.write(
        {
            "models/purchases.sql": "from events",
            "models/in_stock.sql": "from shelf",
            "models/today.sql": "from visits",
            "models/welcome.sql": "{{ gbe.recommend_for(ref('today'), 'shop') }}",
        }
    )
    entry = {"ref": "purchases", "user": "u", "item": "i", "rating": "n", "time": "at_time"}
    entry |= {"implicit": True, "eligible_ref": "in_stock", "test_after": table.test_after}
    settings = {"gbe_datasets": {"shop": entry}, "gbe_method": "ease", "gbe_top_n": 3}
    project.dbt("build", vars={"gbe": settings})

    marts = Marts(table, "ease", top_n=3)
    wanted = [
        (row["user_id"], row["rank"], row["item_id"], row["reason"])
        for row in marts.recommendations()
    ]
    columns = "select user_id, rank, item_id, reason from"
    assert rows(project.folder, f"{columns} main_gbe.recommendations order by all") == wanted
    [quality] = records(project.folder, "from main_gbe.ranking_quality")
    assert quality["ndcg"] == approx(marts.ranking_quality()[0]["ndcg"])

    twin = [("twin", *row[1:]) for row in wanted if row[0] == regular]
    starters = enumerate(marts.fit.top("new", 3, eligible=table.eligible), 1)
    new = [("new", rank, item, "had by many") for rank, item in starters]
    assert visits != []
    assert rows(project.folder, f"{columns} welcome order by all") == new + twin
    unknown = rows(project.folder, "select distinct user_id, unknown_items from welcome order by 1")
    assert unknown == [("new", None), ("twin", "'brand new'")]
