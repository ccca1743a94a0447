"""Every mart on Spark equals DuckDB's. `make test-spark` runs these, in one Spark session."""

import re

import duckdb
import pytest

from gbe.store.marts import SORT_KEYS
from generate import SHAPES, generate
from harness import dbt, rows, write_csv
from tables import assortment, click_tables

pytestmark = pytest.mark.spark
SCALE = {"layout": "wide", "scale": [1, 5]}
EXAMPLES = {
    "critics": {"ref": "critic_ratings"} | SCALE,
    "presidents": {"ref": "president_train", "test_ref": "president_test"} | SCALE,
    "samples": {"ref": "sample_ratings"} | SCALE,
}
AGAINST_BEST = ["best_method", "standard_error"]
RUNS = [
    {"gbe_method": "baseline"},
    {"gbe_method": "popularity"},
    {"gbe_method": "item_knn", "gbe_compare": True},
]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    from cluster import Cluster

    return Cluster(tmp_path_factory.mktemp("spark"))


@pytest.fixture(scope="module")
def entries(cluster, tmp_path_factory):
    """The same data sets as files for DuckDB and as tables for Spark."""
    folder = tmp_path_factory.mktemp("files")
    generate(SHAPES["100k"], folder)
    repeats = [("a", "x", "5 - Superb", "3/14/2026 9:00:11"), (" a", "x", "1", "3/9/2026 10:00:00")]
    repeats += [("b", "x", "3,5", ""), ("b", "x", "4", ""), ("b", "y", "Not seen", "")]
    repeats += [
        ("Zoe\u0308\u00a0B\t", "x", "2", ""),
        ("Zoë B", "y", "4 stars", ""),
        (None, "y", "", ""),
    ]
    kinds = [
        "random 0",
        "random 1",
        "one rating",
        "sparse",
        "many neighbours",
        "eligible",
        "by time",
    ]
    tables = {name: assortment()[name] for name in kinds} | click_tables()
    files = {name: table.entry(folder / name) for name, table in tables.items()}
    files["generated"] = {"file": str(folder / "train.csv"), "test_file": str(folder / "test.csv")}
    timed = write_csv(folder / "repeats.csv", repeats, ["user", "item", "rating", "time"])
    files["it's ${repeated}"] = {"file": timed}
    loaded = {name: cluster.load(entry) for name, entry in files.items()}
    return EXAMPLES | files, EXAMPLES | loaded


def same_value(column, kind):
    ours, theirs = f'd."{column}"', f's."{column}"'
    is_close = f"abs({ours} - {theirs}) <= 1e-9" if kind == "DOUBLE" else "false"
    return f"({ours} is not distinct from {theirs} or {is_close})"


def test_the_examples_pass_their_dbt_tests(cluster):
    outcome = cluster.dbt("build")
    assert outcome.success
    assert "president_predictions" in [result.node.name for result in outcome.result]
    assert cluster.session.sparkContext.defaultParallelism == 2


@pytest.mark.parametrize("settings", RUNS, ids=lambda settings: settings["gbe_method"])
def test_every_mart_equals_duckdb(cluster, entries, settings, tmp_path):
    # A comparison on DuckDB has two more methods, which may be the best.
    is_compared = "gbe_compare" in settings
    dbt(tmp_path, "build --exclude-resource-type test", gbe_datasets=entries[0], **settings)
    outcome = cluster.dbt("run", gbe_datasets=entries[1], **settings)
    assert outcome.success, [
        result.message for result in outcome.result if result.status == "error"
    ]

    with duckdb.connect(tmp_path / "gbe.duckdb") as connection:
        for mart, keys in SORT_KEYS.items():
            where = "true"
            if mart in ("prediction_grid", "held_out_predictions"):
                where = "(dataset != 'generated' or user_id like '%00')"
            if mart in ("rmse", "ranking_quality", "held_out_predictions"):
                where += " and method not in ('ease', 'factorization')"
            frame = cluster.session.sql(f"select * from main.{mart} where {where}")
            frame.write.parquet(str(tmp_path / mart))
            ours = connection.sql(f"from {mart} where {where}")
            checks = " and ".join(
                same_value(column, kind)
                for column, kind in zip(ours.columns, ours.types, strict=True)
                if not column.endswith("_key") and not (is_compared and column in AGAINST_BEST)
            )
            wrong = connection.sql(f"""
                select d, s from ours as d full join '{tmp_path / mart}/*.parquet' as s
                using ({", ".join(["dataset", *keys])}) where not coalesce({checks}, false) limit 3
            """).fetchall()
            assert wrong == [], mart
            assert frame.columns == ours.columns
            assert len(ours) > 0 or (mart == "item_neighbors" and not is_compared)


def test_a_newcomer_gets_the_same_list(cluster, entries, tmp_path):
    """This reads what the comparison built."""
    visits = (
        "(select * from (values ('a', 'Frozen', 5), ('a', 'Up', 2)) t(user_id, item_id, rating))"
    )
    cluster.session.sql(f"create or replace view main.visits as {visits}")
    model = "{{ gbe.recommend_for(api.Relation.create(none, 'main', 'visits'), 'critics') }}"
    outcome = cluster.dbt("compile", "-q", "--inline", model, gbe_datasets=entries[1], **RUNS[-1])
    listed = (
        cluster.session.sql(outcome.result.results[0].node.compiled_code).orderBy("rank").collect()
    )
    dbt(tmp_path, "build --exclude-resource-type test", gbe_method="item_knn")
    sql = "select item_id, reason, list_score from recommend_for('critics', map {'Frozen': 5})"
    assert [(row.item_id, row.reason, row.list_score) for row in listed] == rows(tmp_path, sql)
    assert {row.unknown_items for row in listed} == {"'Up'"}


def test_a_method_in_python_stops_with_the_ones_that_run(cluster):
    outcome = cluster.dbt("run", gbe_method="ease")
    assert "ease runs on DuckDB only" in str(outcome.exception)
    assert "baseline, regularized, popularity, item_knn." in str(outcome.exception)


def test_no_plan_gathers_the_ratings_in_one_place(cluster, entries):
    """With no table small enough to broadcast, look at what still goes to one partition or node."""
    cluster.session.conf.set("spark.sql.autoBroadcastJoinThreshold", "-1")
    per_rating = (
        r"main\.(stg_ratings|int_checked_ratings|int_folds|int_item_knn_ratings)|main\.input_"
    )
    outcome = cluster.dbt("compile", "-q", gbe_datasets=entries[1], **RUNS[-1])
    models = [result.node for result in outcome.result if result.node.resource_type == "model"]
    assert len(models) > 40
    scans = 0
    for model in models:
        plan = cluster.session.sql(f"explain {model.compiled_code}").first()[0]
        path = []  # The operators from the root down to this line.
        for line in plan.splitlines():
            depth = len(line) - len(line.lstrip(" :+-"))
            path = [step for step in path if step[0] < depth] + [(depth, line[depth:])]
            if line[depth:].startswith("FileScan") and re.search(per_rating, line):
                scans += 1
                for _, operator in reversed(path):
                    if "Aggregate" in operator.split("(")[0]:
                        break
                    assert not re.match("BroadcastExchange|Exchange SinglePartition", operator), (
                        model.name
                    )
    assert scans > 30
    cluster.session.conf.unset("spark.sql.autoBroadcastJoinThreshold")


def test_bad_input_stops_with_the_same_message(cluster, tmp_path):
    entry = {"file": write_csv(tmp_path / "bad.csv", [("a", "x", "4"), ("b", "x", "4o")])}
    before = cluster.session.table("main.recommendations").count()
    outcome = cluster.dbt("run", gbe_datasets={"films": cluster.load(entry)})
    [message] = [result.message for result in outcome.result if result.status == "error"]
    [sentence] = re.findall("gbe: .*", message)
    assert "'4o' is not a rating" in sentence
    assert sentence in dbt(tmp_path, "run", gbe_datasets={"films": entry}, check=False).stdout
    assert cluster.session.table("main.recommendations").count() == before
