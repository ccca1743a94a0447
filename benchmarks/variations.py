"""Inputs of other kinds and shapes than the ones that the main benchmark uses."""

from pathlib import Path

import duckdb

from measure import WORK, data


def parquet() -> Path:
    return _derive("parquet", "10m", "from source", suffix="parquet")


def long_ids() -> Path:
    ids = "md5(user::text)::uuid as user, md5(item::text)::uuid as item"
    return _derive("long_ids", "10m", f"select {ids}, rating from source")


def names() -> Path:
    ids = "'Zoë ' || user as user, '映画' || item as item"
    return _derive("names", "10m", f"select {ids}, rating from source")


def decimal_commas() -> Path:
    return _derive(
        "commas", "10m", "select user, item, replace(rating::text, '.', ',') as rating from source"
    )


def one_late_text_id() -> Path:
    late = "select 'guest', 1, 3 where {is_test}"
    return _derive("late_text", "10m", f"from source union all {late}")


def repeats() -> Path:
    return _derive(
        "repeats",
        "10m",
        """select *, 1500000000 + hash(user, item) % 100000000 as timestamp from source
        union all
        select user, item, 3, 1700000000 from source where hash(item, user) % 100 = 0""",
    )


def clicks() -> Path:
    events = "select user, item from source, range(2) t(n) where n = 0 or hash(user, item) % 4 = 0"
    return _derive("clicks", "10m", events)


def in_stock() -> Path:
    path = WORK / "in_stock.csv"
    path.write_text("item\n" + "".join(f"{item}\n" for item in range(10_700) if item % 10 < 7))
    return path


def light_users() -> Path:
    return _derive(
        "light_users",
        "1m",
        """select n as user, (hash(n) % 10000 + second * 10000) as item,
            1 + hash(n, second) % 5 as rating
        from range(1000000) as users (n), range(2) as picks (second)
        where (second = 1 and n % 5 < 2) = {is_test}""",
    )


def one_user_rated_everything() -> Path:
    everything = "select 0, n, 1 + hash(n) % 5 from range(1, 59001) as items (n)"
    return _derive("everything", "1m", f"from source union all {everything} where not {{is_test}}")


def wide_sheet() -> Path:
    path = WORK / "wide.csv"
    if not path.exists():
        header = ",".join(f"Film number {item}" for item in range(5000))
        rows = duckdb.execute("""
            select 'Person ' || u || ',' || string_agg(
                if(hash(u, i) % 5 = 0, (1 + hash(i, u, 1) % 5)::text, ''), ',' order by i)
            from range(1000) as users (u), range(5000) as items (i) group by u order by u
        """).fetchall()
        path.write_text("\n".join([f"Name,{header}", *(line for (line,) in rows)]))
    return path


def _derive(name: str, size: str, sql: str, suffix: str = "csv") -> Path:
    """Make a train and a test file by a query on the generated ones."""
    folder = WORK / name
    folder.mkdir(parents=True, exist_ok=True)
    for split in ("train", "test"):
        if not (target := folder / f"{split}.{suffix}").exists():
            duckdb.read_csv(data(size) / f"{split}.csv").create_view("source")
            duckdb.execute(f"copy ({sql.format(is_test=split == 'test')}) to ?", [str(target)])
    return folder
