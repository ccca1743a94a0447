"""Reads how each method did on the held-out ratings, and how far behind the best it is."""

from dataclasses import dataclass

from gbe.store.database import Connection, Record, fetch, quoted

MEAN = "global_mean"
# The strongest evidence first.
SPLITS = ("test", "cross_validation", "leave_one_out", "train")
# Below this many ratings or users, a standard error is itself too unsure to lean on.
ENOUGH_TO_JUDGE = 20
TIE = 1e-9


@dataclass(frozen=True)
class Scores:
    """Rows of `rmse` and `ranking_quality`, best first, each with its `gap` to the best.

    `errors` and `lists` are by method, on the strongest held-out split that scores the run's own.
    """

    dataset: Record
    errors: dict[str, Record]
    lists: dict[str, Record]
    errors_by_split: dict[str, list[Record]]

    def evidence(self, split: str) -> str:
        """Say which ratings a split holds."""
        data = self.dataset
        if split == "test":
            return f"from {data['test_after']} on" if data["test_after"] else "the test set"
        if split == "cross_validation":
            if data["folds_scored"] < data["fold_count"]:
                return f"one of {data['fold_count']} folds"
            return f"{data['fold_count']}-fold cross-validation"
        return "leave-one-out" if split == "leave_one_out" else "the training ratings"


def read_scores(connection: Connection, dataset: Record) -> Scores:
    def mart(name: str) -> list[Record]:
        return fetch(connection, f"from {name} where dataset = {quoted(dataset['dataset'])}")

    errors = _standings(mart("rmse"), "rmse", sign=1)
    has_lists = dataset["is_compared"] or dataset["is_implicit"]
    lists = _standings(mart("ranking_quality"), "ndcg", sign=-1) if has_lists else {}
    return Scores(
        dataset=dataset,
        errors=_held_out(errors, dataset["scored_as"]),
        lists=_held_out(lists, dataset["ranked_as"]),
        errors_by_split=errors,
    )


def is_clear(gap: float, standard_error: float, count: int) -> bool:
    """Tell whether a gap, measured on `count` ratings or users, is more than chance would give."""
    return count >= ENOUGH_TO_JUDGE and abs(gap) > max(2 * standard_error, TIE)


def _standings(rows: list[Record], measure: str, sign: int) -> dict[str, list[Record]]:
    def order(row: Record) -> tuple[int, bool, float, str]:
        is_behind = row["method"] != row.get("best_method")
        return SPLITS.index(row["split"]), is_behind, sign * row[measure], row["method"]

    splits: dict[str, list[Record]] = {}
    for row in sorted(rows, key=order):
        ahead = splits.setdefault(row["split"], [])
        best = ahead[0] if ahead else row
        ahead.append(row | {"gap": row[measure] - best[measure], "is_best": row is best})
    return splits


def _held_out(splits: dict[str, list[Record]], own: str) -> dict[str, Record]:
    for split, rows in splits.items():
        by_method = {row["method"]: row for row in rows}
        if own in by_method and split != "train":
            return by_method
    return {}
