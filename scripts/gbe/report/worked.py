"""Works one prediction out from the ratings. report.js does the same for a pair that is chosen."""

import json
from dataclasses import dataclass

from gbe.report.entries import Entry
from gbe.report.grid import Grid
from gbe.store.database import Record
from gbe.summary.parts import prediction_parts
from gbe.words import signed, worked_sum


@dataclass(frozen=True)
class Worked:
    """The text for each slot of worked.html, and the numbers that the script needs, as JSON."""

    slots: dict[str, str]
    model: str


def figure(number: float, places: int | None = None) -> str:
    """Write a number with a real minus sign: to `places`, or else as short as it is."""
    text = f"{round(number, 4 if places is None else places) + 0.0:,.{places or 4}f}"
    return (text if places else text.rstrip("0").removesuffix(".")).replace("-", "−")


def worked_example(data: Record, grid: Grid, users: list[Entry], items: list[Entry]) -> Worked:
    """Choose the gap with the lowest prediction, where the biases have most to say."""

    def dullness(pair: tuple[Entry, Entry]) -> tuple[bool, bool, float]:
        cell = grid.cells[pair]
        return cell["rating"] is not None, cell["is_fallback"], round(cell["prediction"], 9)

    user, item = min(grid.cells, key=dullness)
    cell = grid.cells[user, item]
    is_capped = signed(cell["prediction"]) != signed(cell["prediction_capped"])
    slots = {
        "sum": worked_sum(list(prediction_parts(cell, data).values()), cell["prediction"]),
        "term": figure(cell["neighbor_term"], 4),
        "term_unknown": "",
        "capped": figure(cell["prediction_capped"]) if is_capped else "",
        "known": "" if cell["rating"] is None else figure(cell["rating"]),
        **_steps("user", user, [grid.cells[user, other] for other in grid.items], data),
        **_steps("item", item, [grid.cells[other, item] for other in grid.users], data),
    }
    # The script knows a user or an item by its row in the table of biases.
    row = {entry: place for side in (users, items) for place, entry in enumerate(side)}
    model = {
        "mean": data["global_mean"],
        "scale": [data["scale_low"], data["scale_high"]],
        "hasTerm": data["term_label"] is not None,
        "chosen": {"user": row[user], "item": row[item]},
        "cells": [
            [row[rater], row[rated], *_for_script(grid.cells[rater, rated])]
            for rater in grid.users
            for rated in grid.items
        ],
    }
    return Worked(slots, json.dumps(model, separators=(",", ":")))


def _steps(side: str, entry: Entry, cells: list[Record], data: Record) -> dict[str, str]:
    ratings = [figure(cell["rating"]) for cell in cells if cell["split"] == "train"]
    is_spelled_out = len(ratings) == entry.count > 1
    steps = {
        "name": entry.name,
        "ratings": f"({' + '.join(ratings)})" if is_spelled_out else figure(entry.total),
        "count": figure(entry.count) if entry.count else "",
        "unrated": "" if entry.count else "no rating",
        "mean": figure(entry.mean or 0, 4),
        "raw_bias": figure((entry.mean or 0) - data["global_mean"], 4),
        "bias": figure(entry.bias or 0, 4),
    }
    return {f"{side}_{step}": text for step, text in steps.items()}


def _for_script(cell: Record) -> tuple[float | None, int, float]:
    rating = None if cell["rating"] is None else round(cell["rating"], 4)
    return rating, int(cell["split"] == "train"), round(cell["neighbor_term"], 7)
