"""Answers `gbe predict` and `gbe recommend` straight from the database."""

import json
from pathlib import Path

from gbe.errors import GbeError
from gbe.store.database import Connection, Record, connect, query, read_datasets
from gbe.words import item_name, printable, signed, some, worked_sum

PARTS = {
    "global_mean": "global mean",
    "user_bias": "user bias",
    "item_bias": "item bias",
    "neighbor_term": "similar items",
}


def predict(database: Path, dataset: str | None, user: str, item: str, as_json: bool) -> None:
    with connect(database) as connection:
        ids = _identify(connection, database, dataset, user=user, item=item)
        [cell] = query(connection, "cell", **ids)
    if as_json:
        print(json.dumps(cell))
        return

    parts = prediction_parts(cell)
    name = item_name(cell["item_id"], cell["title"])
    print(printable(f"{cell['user_id']} × {name}: {cell['prediction_capped']:.2f}"))
    print(f"  {worked_sum(list(parts.values()), cell['prediction'])}   ({', '.join(parts)})")
    if signed(cell["prediction"]) != signed(cell["prediction_capped"]):
        print("  The sum lies outside the scale, so it is capped.")
    if cell["is_fallback"]:
        print("  The user or the item has no training rating, so its bias is 0.")
    if cell["rating"] is not None:
        print(f"  Known rating: {cell['rating']:g} ({cell['split']})")


def recommend(database: Path, dataset: str | None, user: str, as_json: bool) -> None:
    with connect(database) as connection:
        ids = _identify(connection, database, dataset, user=user)
        picks = query(connection, "picks", **ids)
    if as_json:
        print(json.dumps(picks))
        return

    if not picks:
        print(printable(f"{ids['user']} has rated every item, so nothing is left to recommend."))
    names = [printable(item_name(pick["item_id"], pick["title"])) for pick in picks]
    width = min(max(map(len, names), default=0), 50)
    for pick, name in zip(picks, names, strict=True):
        rating, reason = pick["prediction_capped"], printable(pick["reason"])
        print(f"{pick['rank']:>3}. {name:<{width}}  {rating:.2f}  {reason}")


def prediction_parts(cell: Record) -> dict[str, float]:
    """Label the terms of a prediction. Only item_knn has a neighbour term."""
    return {
        label: cell[column]
        for column, label in PARTS.items()
        if cell[column] or column != "neighbor_term"
    }


def _identify(
    connection: Connection, database: Path, dataset: str | None, **names: str
) -> dict[str, str]:
    """Find the one data set that knows all the names, and their ids in it."""
    known = [row["dataset"] for row in read_datasets(connection, database)]
    if dataset is not None and dataset not in known:
        raise GbeError(f"There is no data set '{dataset}'.", f"{database} has: {some(known, 20)}.")

    found = {name: {"dataset": name} for name in known if dataset in (None, name)}
    for side, name in names.items():
        matches = query(connection, f"find_{side}", name=name.strip())
        matches = [match for match in matches if match["dataset"] in found]
        if not matches:
            nearest = query(
                connection, "nearest", side=side, name=name, datasets=json.dumps(list(found))
            )
            raise GbeError(
                f"There is no {side} '{name}' in {some(list(found))}.",
                "Nearest: " + ", ".join(item_name(row["id"], row["title"]) for row in nearest),
            )
        for match in matches:
            if len(match["ids"]) > 1:
                raise GbeError(
                    f"Several items are called '{name}'. Use an id: {some(match['ids'])}"
                )
        found = {m["dataset"]: found[m["dataset"]] | {side: m["ids"][0]} for m in matches}

    if len(found) > 1:
        raise GbeError(f"That occurs in {some(sorted(found), 20)}.", "Choose one with --dataset.")
    return next(iter(found.values()))
