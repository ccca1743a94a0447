"""Finds the users and items that someone means, and the data set that knows them all."""

import json
import numbers
import unicodedata
from collections.abc import Sequence, Sized
from typing import NamedTuple

from gbe.errors import GbeError
from gbe.store.database import Connection, Record, query, statement
from gbe.words import item_name, some

FOR_NEWCOMERS = 'Someone who is not in the data gets a list from `gbe recommend --rated "ITEM=5"`.'


class Found(NamedTuple):
    dataset: Record
    users: list[str]
    items: list[str]


def identify(
    connection: Connection,
    datasets: list[Record],
    wanted: str | None,
    users: Sequence[object] = (),
    items: Sequence[object] = (),
) -> Found:
    known = {dataset["dataset"]: dataset for dataset in datasets}
    if wanted is not None and wanted not in known:
        raise GbeError(f"There is no data set '{wanted}'.", f"There are: {some([*known], 20)}.")

    names = [*(("user", _text(user)) for user in users), *(("item", _text(i)) for i in items)]
    candidates = [name for name in known if wanted in (None, name)]
    matches = []
    for side, name in names:
        matches.append(_matches(connection, side, name, candidates))
        candidates = [*matches[-1]]
    # A data set that spells the names as they were given wins over one that only comes close.
    looseness = {name: sum(match[name]["is_loose"] for match in matches) for name in candidates}
    best, *rivals = sorted(
        name for name in candidates if looseness[name] == min(looseness.values())
    )
    if rivals:
        raise GbeError(f"That occurs in {some([best, *rivals], 20)}.", "Choose one with --dataset.")

    ids = []
    for (side, name), match in zip(names, matches, strict=True):
        first, *others = match[best]["ids"]
        if others:
            raise GbeError(
                f"Several {side}s are called '{name}'. Use an id: {some([first, *others])}"
            )
        ids.append(first)
    return Found(known[best], ids[: len(users)], ids[len(users) :])


def _matches(connection: Connection, side: str, name: str, among: list[str]) -> dict[str, Record]:
    known = statement(f"known_{side}s")
    values = {"known": known, "name": name, "datasets": json.dumps(among)}
    tidy = unicodedata.normalize("NFC", " ".join(name.split()))
    if rows := query(connection, "find", tidy=tidy, **values):
        return {row["dataset"]: row for row in rows}
    nearest = query(connection, "nearest", **values)
    raise GbeError(
        f"There is no {side} '{name}' in {some(among)}.",
        "Nearest: " + ", ".join(item_name(row["id"], row["title"]) for row in nearest),
        *([FOR_NEWCOMERS] if side == "user" else []),
    )


def _text(name: object) -> str:
    """Ids are text. A table library may hand the id 7 over as 7.0."""
    if isinstance(name, Sized) and not isinstance(name, str | bytes):
        raise GbeError(
            "Name one user or item at a time.", 'For many pairs, use table("prediction_grid").'
        )
    if isinstance(name, numbers.Real) and not isinstance(name, int) and name % 1 == 0:
        name = int(name)  # type: ignore[call-overload]
    return str(name).strip().encode(errors="replace").decode()
