"""The queries behind the look-ups, for ids that are known to exist."""

import json
from collections.abc import Mapping

from gbe import registry
from gbe.errors import GbeError
from gbe.store import format_1
from gbe.store.database import Connection, Record, Sql, query, quoted, statement
from gbe.values import as_number


def cell(connection: Connection, dataset: Record, user: str, item: str) -> Record:
    if dataset["is_implicit"]:
        raise GbeError(
            f"{dataset['dataset']} holds clicks, not ratings, so there is no rating to predict.",
            "Ask for a list, with `gbe recommend` or `gbe similar`.",
        )
    [row] = query(connection, "cell", dataset=dataset["dataset"], user=user, item=item)
    return row


def picks(dataset: Record, user: str) -> Sql:
    return statement("picks", dataset=dataset["dataset"], user=user)


def similar(dataset: Record, item: str) -> Sql:
    is_built = "item_neighbors" not in format_1.unbuilt_marts([dataset])
    if not is_built or not (dataset["is_personal"] or dataset["is_compared"]):
        raise GbeError(
            f"The method {dataset['method']} finds no similar items.",
            f"Run again with one that does, such as --method {registry.method_for_clicks()}.",
        )
    return statement("similar", dataset=dataset["dataset"], item=item, top=Sql(dataset["top_n"]))


def newcomer(dataset: Record, items: list[str], values: list[object]) -> Sql:
    """List for someone who is not in the data, and gave the items these ratings or counts."""
    if format_1.wrote(dataset):
        raise GbeError(
            "These results are from gbe 0.1.0, which made no lists for newcomers.",
            "Build them again, with `gbe run FILE` or `dbt run`.",
        )
    ratings: dict[str, float] = {}
    for item, value in zip(items, values, strict=True):
        if item in ratings and not dataset["is_implicit"]:
            raise GbeError(f"The item '{item}' is rated twice.")
        ratings[item] = ratings.get(item, 0) + _checked(dataset, item, value)
    return _list_for(dataset, ratings, dataset["top_n"])


def group(connection: Connection, dataset: Record, users: list[str]) -> Sql:
    members = [
        f"select *, {seat} as seat from ({_member(connection, dataset, user)})"
        for seat, user in enumerate(users)
    ]
    return statement(
        "group",
        dataset=dataset["dataset"],
        members=Sql(" union all ".join(members)),
        is_eligible=Sql("true" if dataset["eligible_count"] is None else "items.is_eligible"),
        shown_as=Sql("places" if dataset["is_implicit"] else "predictions"),
        top=Sql(dataset["top_n"]),
    )


def _member(connection: Connection, dataset: Record, user: str) -> Sql:
    who = {"dataset": dataset["dataset"], "user": user}
    if not dataset["is_implicit"]:
        return statement("member_by_rating", **who)
    history = query(connection, "history", **who)
    counts = {row["item_id"]: row["rating"] for row in history if row["split"] == "train"}
    return statement(
        "member_by_place",
        seen=json.dumps([row["item_id"] for row in history]),
        places=_list_for(dataset, counts, dataset["item_count"]),
        **who,
    )


def _list_for(dataset: Record, ratings: Mapping[str, float], top: int) -> Sql:
    as_map = Sql(f"{quoted(json.dumps(ratings))}::json::map(varchar, double)")
    return statement("newcomer", name=dataset["dataset"], ratings=as_map, top=Sql(top))


def _checked(dataset: Record, item: str, value: object) -> float:
    if value is None and dataset["is_implicit"]:
        return 1
    if value is None:
        raise GbeError(f"'{item}' has no rating.", f'Give it one, as in --rated "{item}=4".')
    number, low, high = as_number(value), dataset["scale_low"], dataset["scale_high"]
    if dataset["is_implicit"]:
        if not number > 0:
            raise GbeError(f"The count of '{item}' is {value}. It must be a number above 0.")
    elif not low <= number <= high:
        raise GbeError(
            f"The rating of '{item}' is {value}. It must be a number from {low:g} to {high:g}."
        )
    return number
