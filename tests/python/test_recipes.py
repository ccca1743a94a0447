"""The examples in docs/python.md and docs/recipes.md, run as they are written."""

import json
import os
import random
import re
import runpy

import duckdb
import pytest

from harness import BIN, ROOT, run

pytestmark = pytest.mark.slow

PROJECT = "name: shop\nprofile: shop\nflags: {send_anonymous_usage_stats: false}\n"
KINDS = ["tea", "coffee"]
SOLD_OUT = {f"{kind}-{number}" for kind in KINDS for number in (3, 4, 5)}


def blocks(page):
    return re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def test_the_python_page(tmp_path, monkeypatch):
    (tmp_path / "seeds").symlink_to(ROOT / "seeds")
    monkeypatch.chdir(tmp_path)
    code = "\n".join(text for _, text in blocks("python.md"))
    # A line that ends in a comment shows its value there.
    checked, count = re.subn(r"(?m)^( *)(\S.*?) +# (.*)$", r"\1assert (\2) == \3", code)
    exec(checked, {})
    assert count == 5


def values(rows, columns):
    return f"select * from (values {', '.join(map(repr, rows))}) as t ({columns})"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The shop's project after every recipe, and what its commands printed."""
    shop, draw = tmp_path_factory.mktemp("shop"), random.Random(0)
    skus = [f"{kind}-{number}" for kind in KINDS for number in range(15)]
    purchases = [
        (customer, f"{KINDS[customer % 2]}-{draw.randrange(15)}", draw.randint(1, 3))
        for customer in range(60)
        for _ in range(5)
    ]
    products = [(sku, sku.title(), int(sku not in SOLD_OUT)) for sku in skus]
    profile = {"target": "dev", "outputs": {"dev": {"type": "duckdb", "path": "shop.duckdb"}}}
    (shop / "models").mkdir()
    (shop / "dbt_packages").mkdir()
    (shop / "dbt_packages" / "gbe").symlink_to(ROOT)
    for name, text in {
        "dbt_project.yml": PROJECT,
        "profiles.yml": json.dumps({"shop": profile}),
        "packages.yml": json.dumps({"packages": [{"local": str(ROOT)}]}),
        "models/purchases.sql": values(purchases, "customer_id, sku, quantity"),
        "models/products.sql": values(products, "sku, name, stock"),
    }.items():
        (shop / name).write_text(text)

    printed = ""
    for language, text in blocks("recipes.md"):
        if language == "sh":
            path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
            printed += run("bash", "-ec", text, cwd=shop, PATH=path).stdout
        else:
            with (shop / text.split()[1]).open("a") as file:  # Its first line names the file.
                file.write(text)
    return shop, purchases, printed


def select(shop, sql):
    with duckdb.connect(shop / "live" / "shop.duckdb", read_only=True) as connection:
        return connection.sql(sql).fetchall()


def kind(sku):
    return sku.split("-")[0]


def test_nightly_lists_are_full_personal_and_in_stock(built):
    shop, purchases, _ = built
    lists = select(shop, "select customer_id::int, rank, sku from nightly_lists")
    assert len(lists) == 60 * 10
    assert not {sku for *_, sku in lists} & SOLD_OUT
    assert not {(user, sku) for user, _, sku in lists} & {row[:2] for row in purchases}
    assert all(kind(sku) == KINDS[user % 2] for user, rank, sku in lists if rank == 1)
    exported = select(shop, f"select count(*) from '{shop}/handover/recommendations.parquet'")
    assert exported == [(600,)]


def test_a_product_page_offers_the_same_kind(built):
    pairs = select(built[0], "select sku, other_sku from goes_with")
    assert len(pairs) == 30 * 4
    assert all(kind(sku) == kind(other) and other not in SOLD_OUT for sku, other in pairs)


def test_a_new_sign_up_gets_one_list_by_every_way(built, monkeypatch):
    shop, _, printed = built
    welcome = "select item_id from welcome_lists where user_id = 'new-1' order by rank"
    monkeypatch.chdir(shop)
    picks_for = runpy.run_path("backend.py")["picks_for"]
    with duckdb.connect(shop / "shop.duckdb"):  # As dbt holds it during a rebuild.
        picks = picks_for(["tea-1", "tea-2"])
    assert [pick[:1] for pick in picks] == select(shop, welcome)
    assert kind(picks[0][0]) == "tea"
    assert picks_for(["tea-1", "never-bought", "tea-2"]) == picks
    assert picks_for(["never-bought"]) == picks_for([]) != []

    sku, title, _ = picks_for({"tea-1": 1, "tea-2": 3})[0]
    assert f"1. {title} [{sku}]" in printed
    assert re.search(rf"│ +1 │ {sku} +│", printed)
