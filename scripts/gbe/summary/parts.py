"""Names the terms that a prediction is the sum of."""

from gbe.store.database import Record

PARTS = {"global_mean": "global mean", "user_bias": "user bias", "item_bias": "item bias"}


def prediction_parts(cell: Record, dataset: Record) -> dict[str, float]:
    """Label the terms of a row of prediction_grid. A personal term of 0 is left out."""
    parts = {label: cell[column] for column, label in PARTS.items()}
    if cell["neighbor_term"]:
        parts[dataset["term_label"]] = cell["neighbor_term"]
    return parts
