"""The marts as users get them: in a stable order, and without what does not apply to the run."""

from gbe.store import format_1
from gbe.store.database import Connection, Record, fetch, identifier

SORT_KEYS = {
    "datasets": [],
    "global_mean": [],
    "user_bias": ["user_id"],
    "item_bias": ["item_id"],
    "ratings": ["user_id", "item_id"],
    "prediction_grid": ["user_id", "item_id"],
    "recommendations": ["user_id", "rank"],
    "rmse": ["split", "method"],
    "held_out_predictions": ["split", "method", "user_id", "item_id"],
    "model_limits": [],
    "ranking_quality": ["split", "method"],
    "item_neighbors": ["item_id", "rank"],
}
# Click data has no scale, so none of these.
RATING_MARTS = {"global_mean", "prediction_grid", "rmse", "held_out_predictions", "model_limits"}
RATING_COLUMNS = {
    "bias",
    "raw_bias",
    "mean_rating",
    "prediction",
    "prediction_capped",
    "is_poor_pick",
    "scale_low",
    "scale_high",
    "is_scale_declared",
    "scored_as",
    "term_label",
    "user_damping",
    "item_damping",
}


def are_clicks(datasets: list[Record]) -> bool:
    return all(dataset["is_implicit"] for dataset in datasets)


def present(datasets: list[Record]) -> list[str]:
    """Name the marts that these results have."""
    absent = format_1.unbuilt_marts(datasets) | (RATING_MARTS if are_clicks(datasets) else set())
    return [mart for mart in SORT_KEYS if mart not in absent]


def columns(connection: Connection, datasets: list[Record], mart: str) -> dict[str, str]:
    """Return the type of each column that users get."""
    hidden = RATING_COLUMNS if are_clicks(datasets) else set()
    return {
        name: column["column_type"]
        for column in fetch(connection, f"describe {mart}")
        if not (name := column["column_name"]).endswith("_key") and name not in hidden
    }


def in_order(datasets: list[Record], mart: str, expressions: list[str]) -> str:
    keys = (["dataset"] if len(datasets) > 1 else []) + SORT_KEYS[mart]
    order = ", ".join(map(identifier, keys or ["dataset"]))
    return f"select {', '.join(expressions)} from (from {mart} order by {order})"
