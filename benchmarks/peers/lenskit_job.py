"""The whole job in LensKit: a scorer in a top-N pipeline, with its batch runner.

Arguments: data folder, output folder, and the scorer's name.
"""

import json
import sys
import time
from pathlib import Path
from typing import Any

import pandas as pd
from lenskit import batch
from lenskit.als import BiasedMFScorer
from lenskit.basic import BiasScorer
from lenskit.data import from_interactions_df
from lenskit.knn import EASEScorer
from lenskit.pipeline import topn_pipeline

SCORERS = {
    "bias": lambda: BiasScorer(damping={"user": 15, "item": 10}),
    "ease": lambda: EASEScorer(regularization=300),
    "biased_mf": BiasedMFScorer,
}


def main(data: Path, out: Path, name: str) -> None:
    names = {"user": "user_id", "item": "item_id"}
    train, test = (
        pd.read_csv(data / file, engine="pyarrow").rename(columns=names)
        for file in ("train.csv", "test.csv")
    )
    dataset, scorer = from_interactions_df(train), SCORERS[name]()
    pipeline = topn_pipeline(scorer, n=10)
    pipeline.train(dataset)
    summary = {"fitted_at": time.time()}
    if name == "bias":
        summary["rmse"] = _bias_rmse(scorer.model, train, test)

    users = dataset.users.ids().tolist()
    # Further workers are threads, which take turns and only slow it down.
    lists = batch.recommend(pipeline, users, n=10, n_jobs=1).to_df()
    lists.rename(columns={new: old for old, new in names.items()}).to_csv(
        out / "recommendations.csv", index=False
    )
    (out / "summary.json").write_text(json.dumps(summary))


def _bias_rmse(model: Any, train: Any, test: Any) -> float:
    """Looking the biases up in one go is far quicker than batch.predict, which goes by user."""
    prediction = model.global_bias
    for column, ids, biases in [
        ("user_id", model.users, model.user_biases),
        ("item_id", model.items, model.item_biases),
    ]:
        prediction = prediction + test[column].map(pd.Series(biases, ids.index)).fillna(0)
    errors = prediction.clip(train["rating"].min(), train["rating"].max()) - test["rating"]
    return float((errors**2).mean() ** 0.5)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
