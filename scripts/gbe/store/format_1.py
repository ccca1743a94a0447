"""What is known of the databases that gbe 0.1.0 wrote."""

from typing import Any

ITEM_TERM = "similar items"


def added_columns(dataset: dict[str, Any], is_cross_validated: bool) -> dict[str, Any]:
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
