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

    def mart(relation: str) -> list[Record]:
        return fetch(connection, f"from {relation} where dataset = {quoted(name)} order by all")

    def ids(side: str, most: int) -> str:
        """List the most-rated ids as literals, which DuckDB pushes down into the grid's scans."""
        rows = fetch(
            connection,
            f"select {side}_id as id from {side}_bias where dataset = {quoted(name)} "
            f"order by rating_count desc, id limit {most}",
        )
        return f"{side}_id in ({', '.join(quoted(row['id']) for row in rows)})"

    users, items = ids("user", GRID_SIZE["user"]), ids("item", GRID_SIZE["item"])
    where = f"where dataset = {quoted(name)} and {users}"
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
        grid=fetch(connection, f"from prediction_grid {where} and {items} order by all"),
        picks=fetch(connection, f"from recommendations {where} and rank <= 3 order by all"),
        poor_picks=query(connection, "poor_picks", dataset=name),
    )
