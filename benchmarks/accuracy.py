"""Prints the accuracy table of docs/methods.md: gbe beside its peers on the public data sets."""

from math import log2
from pathlib import Path
from statistics import fmean

import duckdb

from measure import WORK, gbe, head, peer, row
from public import DATA_SETS, public_file, split


def figures(name: str) -> dict[str, float]:
    folder, clicks = WORK / name, WORK / f"{name} clicks"
    split(public_file(name), folder)
    split(public_file(name), clicks, as_clicks=True)
    found = {
        f"RMSE, Surprise `{model}`": peer("surprise", folder, model, repeats=1).summary["rmse"]
        for model in ("BaselineOnly", "SVD", "KNNBaseline")
    }
    found["RMSE, myFM"] = peer("myfm", folder, repeats=1).summary["rmse"]
    gbe(folder, command="compare", repeats=1)
    found |= _ours(folder, "RMSE", "rmse from rmse where split = 'test' order by rmse desc")
    found |= _peers_lists(folder, "nDCG@10")
    found |= _ours(folder, "nDCG@10", "ndcg from ranking_quality order by ndcg")
    if name != "ml-latest-small":
        return found
    found |= _peers_lists(clicks, "As clicks")
    gbe(clicks, "--implicit", repeats=1)
    return found | _ours(clicks, "As clicks", "ndcg from ranking_quality")


def _ours(folder: Path, label: str, figure: str) -> dict[str, float]:
    with duckdb.connect(folder / "gbe" / "gbe.duckdb", read_only=True) as connection:
        rows = connection.sql(f"select method, {figure}").fetchall()
    return {f"{label}, `{method}`": value for method, value in rows}


def _peers_lists(folder: Path, label: str) -> dict[str, float]:
    peer("implicit", folder, repeats=1)
    peer("lenskit", folder, "ease", repeats=1)
    return {
        f"{label}, implicit ALS": _ndcg(folder, "implicit"),
        f"{label}, LensKit EASE": _ndcg(folder, "lenskit"),
    }


def _ndcg(folder: Path, name: str) -> float:
    """As in ranking_quality. A user whom the peer does not know gets the most-rated items."""
    train, test = (f"'{folder / part}.csv'" for part in ("train", "test"))
    cut = f"(select min(rating) + 0.75 * (max(rating) - min(rating)) from {train})"
    relevant = f"select user, list(item::int) from {test} where rating >= {cut} group by user"
    popular = f"select item::int from {train} group by item order by count(*) desc limit 10"
    listed = "select user, list(item::int order by rank) from '{}' group by user"
    lists = dict(duckdb.execute(listed.format(folder / name / "recommendations.csv")).fetchall())
    starters = [item for (item,) in duckdb.execute(popular).fetchall()]
    gains, scores = [1 / log2(rank + 1) for rank in range(1, 11)], []
    for user, items in duckdb.execute(relevant).fetchall():
        hits = [place for place, item in enumerate(lists.get(user, starters)) if item in items]
        scores.append(sum(gains[place] for place in hits) / sum(gains[: len(items)]))
    return fmean(scores)


if __name__ == "__main__":
    columns = [figures(name) for name in DATA_SETS]
    head("", *DATA_SETS)
    for label in columns[0]:
        row(label, *(f"{column[label]:.4f}" if label in column else "" for column in columns))
