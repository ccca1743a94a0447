"""Collects what the report and the terminal show of one data set. The size is always bounded."""

from dataclasses import dataclass

from gbe.database import Connection, Record, fetch, query, quoted

SIDES = ("item", "user")
# Up to this many users or items are all shown. Of more, the extremes are.
SHOW_ALL = 30
GRID_SIZE = {"user": 20, "item": 12}


@dataclass(frozen=True)
class Facts:
    dataset: Record
    limits: Record
    errors: list[Record]
    ranking: list[Record]
    biases: dict[str, list[Record]]
    spreads: dict[str, list[Record]]
    grid: list[Record]
    picks: list[Record]
    poor_picks: list[Record]


def gather(connection: Connection, dataset: Record) -> Facts:
    name = dataset["dataset"]
    where = f"where dataset = {quoted(name)}"

    def mart(relation: str) -> list[Record]:
        return fetch(connection, f"from {relation} {where} order by all")

    def most_rated(side: str) -> list[str]:
        order = f"order by rating_count desc, {side}_id limit {GRID_SIZE[side]}"
        rows = fetch(connection, f"select {side}_id as id from {side}_bias {where} {order}")
        return sorted(quoted(row["id"]) for row in rows)

    users, items = most_rated("user"), ", ".join(most_rated("item"))
    # One user at a time: DuckDB takes a list of users for a large share of the grid.
    cells = f"from prediction_grid {where} and item_id in ({items}) and user_id = "
    grid = [cell for user in users for cell in fetch(connection, f"{cells}{user} order by item_id")]
    picks = f"from recommendations {where} and user_id in ({', '.join(users)}) and rank <= 3"
    return Facts(
        dataset=dataset | mart("global_mean")[0],
        limits=mart("model_limits")[0],
        errors=mart("rmse"),
        ranking=mart("ranking_quality") if dataset["is_compared"] else [],
        biases={
            side: query(connection, "biases", dataset=name, side=side, most=SHOW_ALL)
            for side in SIDES
        },
        spreads={
            side: query(connection, "bias_spread", dataset=name, side=side)
            for side in SIDES
            if dataset[f"{side}_count"] > SHOW_ALL
        },
        grid=grid,
        picks=fetch(connection, f"{picks} order by all"),
        poor_picks=query(connection, "poor_picks", dataset=name),
    )
