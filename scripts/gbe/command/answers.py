"""Prints what the look-ups return, as lines or as JSON."""

import json
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gbe.words import counted, item_name, printable, signed, worked_sum

if TYPE_CHECKING:
    from gbe.store.database import Record, Relation

MAX_NAME_WIDTH = 50
PERSONAL_KEY = (
    "The numbers are predicted ratings (▾: a poor pick). The order is by fit with the user's items."
)


def show_prediction(cell: "Record", datasets: "list[Record]", as_json: bool) -> None:
    if as_json:
        print(json.dumps(cell))
        return
    from gbe.summary import prediction_parts

    parts = prediction_parts(cell, next(d for d in datasets if d["dataset"] == cell["dataset"]))
    name = item_name(cell["item_id"], cell["title"])
    print(printable(f"{cell['user_id']} × {name}: {cell['prediction_capped']:.2f}"))
    print(f"  {worked_sum(list(parts.values()), cell['prediction'])}   ({', '.join(parts)})")
    if signed(cell["prediction"]) != signed(cell["prediction_capped"]):
        print("  The sum lies outside the scale, so it is capped.")
    if cell["is_fallback"]:
        print("  The user or the item has no training rating, so this rests on the other alone.")
    if cell["rating"] is not None:
        print(f"  Known rating: {cell['rating']:g} ({cell['split']})")


def show_picks(picks: "Relation", users: list[str], as_json: bool) -> None:
    if "seen_by" not in picks.columns:
        nothing = f"{users[0]} has rated every item on offer, so nothing is left to recommend."
        is_keyed = not as_json and _is_personal_with_predictions(picks)
        _show_list(picks, as_json, partial(_with_reason, marks_poor=is_keyed), nothing)
        if is_keyed:
            print(PERSONAL_KEY)
        return
    rows = _show_list(picks, as_json, _for_each_member, "No item is on offer.")
    if rows and rows[0]["seen_by"]:
        print("Between them, they have seen everything. These are what the fewest have seen.")


def show_newcomer(picks: "Relation", as_json: bool) -> None:
    rows = _show_list(picks, as_json, _with_reason, "Nothing is left to recommend.")
    if rows and rows[0]["prediction"] is not None:
        print("For someone who is not in the data, predictions use the biases alone.")


def show_similar(items: "Relation", name: str, as_json: bool) -> None:
    _show_list(items, as_json, _in_common, f"No item is known to be like {name}.")


def _show_list(
    relation: "Relation", as_json: bool, detail: "Callable[[Record], str]", nothing: str
) -> "list[Record]":
    """Return the rows that were shown as lines."""
    from gbe.store.database import records

    rows = records(relation)
    if as_json:
        print(json.dumps(rows))
        return []
    if not rows:
        print(printable(nothing))
    names = [printable(item_name(row["item_id"], row["title"])) for row in rows]
    width = min(max(map(len, names), default=0), MAX_NAME_WIDTH)
    for row, name in zip(rows, names, strict=True):
        print(f"{row['rank']:>3}. {name:<{width}}  {printable(detail(row))}".rstrip())
    return rows


def _is_personal_with_predictions(picks: "Relation") -> bool:
    return bool(picks.filter("list_score is not null and prediction is not null").fetchall())


def _with_reason(pick: "Record", marks_poor: bool = False) -> str:
    rating = pick["prediction_capped"]
    mark = (" ▾" if pick["is_poor_pick"] else "  ") if marks_poor else ""
    return str(pick["reason"] if rating is None else f"{rating:.2f}{mark}  {pick['reason']}")


def _for_each_member(pick: "Record") -> str:
    if "places" in pick:
        views = {user: f"no. {place}" if place else "" for user, place in pick["places"].items()}
    else:
        views = {user: f"{rating:.2f}" for user, rating in pick["predictions"].items()}
    views |= {user: f"{views[user]} (seen)".strip() for user in pick["seen_by"]}
    return ", ".join(f"{user}: {view}" for user, view in views.items())


def _in_common(item: "Record") -> str:
    return f"{counted(item['shared_count'], 'user')} in common" if item["shared_count"] else ""
