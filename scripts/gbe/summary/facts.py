"""Collects what the report and the terminal show of one data set. The size is always bounded."""

from dataclasses import dataclass

from gbe.store.database import Connection, Record, fetch, query, quoted

SIDES = ("item", "user")
# Up to this many users or items are all shown. Of more, the extremes or the most-rated are.
SHOW_ALL = 40
GRID_SAMPLE = 12
LIST_SAMPLE = 6


@dataclass(frozen=True)
class Facts:
    dataset: Record
    limits: Record
    errors: list[Record]
    ranking: list[Record]
    biases: dict[str, list[Record]]
    spreads: dict[str, list[Record]]
    grid: list[list[Record]]
    lists: list[list[Record]]
    poor_picks: list[Record]


def gather(connection: Connection, dataset: Record) -> Facts:
    name = dataset["dataset"]
    where = f"where dataset = {quoted(name)}"

    def mart(relation: str) -> list[Record]:
        return fetch(connection, f"from {relation} {where} order by all")

    def shown(side: str, sample: int) -> list[str]:
        limit = SHOW_ALL if dataset[f"{side}_count"] <= SHOW_ALL else sample
        rows = fetch(
            connection,
            f"from (select {side}_id as id from {side}_bias {where} "
            f"order by rating_count desc, id limit {limit}) order by try_cast(id as bigint), id",
        )
        return [quoted(row["id"]) for row in rows]

    # One item at a time: given two lists, DuckDB reads a large share of the ratings and pairs.
    cells = (
        f"from prediction_grid {where} and user_id in ({', '.join(shown('user', GRID_SAMPLE))}) "
        "and item_id = "
    )
    by_user = " order by try_cast(user_id as bigint), user_id"
    columns = [fetch(connection, cells + item + by_user) for item in shown("item", GRID_SAMPLE)]
    picks = f"from recommendations {where} and rank <= 3 and user_id = "
    lists = [fetch(connection, f"{picks}{u} order by rank") for u in shown("user", LIST_SAMPLE)]
    return Facts(
        dataset=dataset | mart("global_mean")[0],
        limits=mart("model_limits")[0],
        errors=mart("rmse"),
        ranking=mart("ranking_quality") if dataset["is_compared"] else [],
        biases={
            side: query(connection, "summary/biases", dataset=name, side=side, most=SHOW_ALL)
            for side in SIDES
        },
        spreads={
            side: query(connection, "summary/bias_spread", dataset=name, side=side)
            for side in SIDES
            if dataset[f"{side}_count"] > SHOW_ALL
        },
        grid=[list(row) for row in zip(*columns, strict=True)],
        lists=[picks for picks in lists if picks],
        poor_picks=query(connection, "summary/poor_picks", dataset=name),
    )
