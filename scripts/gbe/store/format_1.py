"""What is known of the databases that gbe 0.1.0 wrote."""

from typing import Any

Record = dict[str, Any]
ITEM_TERM = "similar items"


def wrote(dataset: Record) -> bool:
    return bool(dataset["format_version"] == 1)


def added_columns(dataset: Record, is_cross_validated: bool) -> Record:
    """Return the columns of `datasets` that came with format 2, as they were for this run."""
    is_personal = dataset["method"] == "item_knn"
    return {
        "is_implicit": False,
        "scored_as": dataset["method"],
        "ranked_as": dataset["method"],
        "term_label": ITEM_TERM if is_personal else None,
        "is_personal": is_personal,
        "test_after": None,
        "fold_count": 5,
        "folds_scored": 5 if is_cross_validated else 0,
        "eligible_count": None,
    }


def unbuilt_marts(datasets: list[Record]) -> set[str]:
    """Name the marts that a run of format 1 did not build. A table of that name is not its own."""
    if not any(map(wrote, datasets)):
        return set()
    is_compared = any(dataset["is_compared"] for dataset in datasets)
    built = {
        "ranking_quality": is_compared,
        "item_neighbors": is_compared or any(dataset["is_personal"] for dataset in datasets),
        "held_out_predictions": False,
    }
    return {name for name, is_built in built.items() if not is_built}
