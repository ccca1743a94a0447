"""The whole job in LensKit: its bias model in a top-N pipeline, with its batch runner."""

import json
import os
import sys
import time
from pathlib import Path

import pandas as pd
from lenskit import batch
from lenskit.basic import BiasScorer
from lenskit.data import from_interactions_df
from lenskit.pipeline import topn_pipeline


def main(data: Path, out: Path) -> None:
    names = {"user": "user_id", "item": "item_id"}
    train, test = (
        pd.read_csv(data / name, engine="pyarrow").rename(columns=names)
        for name in ("train.csv", "test.csv")
    )
    dataset = from_interactions_df(train)
    scorer = BiasScorer(damping={"user": 15, "item": 10})
    pipeline = topn_pipeline(scorer, n=10)
    pipeline.train(dataset)
    fitted_at = time.time()

    # Looking the biases up in one go is far quicker than batch.predict, which goes user by user.
    model = scorer.model_
    prediction = model.global_bias
    for column, ids, biases in [
        ("user_id", model.users, model.user_biases),
        ("item_id", model.items, model.item_biases),
    ]:
        prediction = prediction + test[column].map(pd.Series(biases, ids.index)).fillna(0)
    errors = prediction.clip(train["rating"].min(), train["rating"].max()) - test["rating"]

    users = dataset.users.ids().tolist()
    # Worker processes take seconds to start, which pays only for many users.
    jobs = os.cpu_count() if len(users) > 100_000 else 1
    lists = batch.recommend(pipeline, users, n=10, n_jobs=jobs)
    lists.to_df().to_csv(out / "recommendations.csv", index=False)
    summary = {"rmse": float((errors**2).mean() ** 0.5), "fitted_at": fitted_at}
    (out / "summary.json").write_text(json.dumps(summary))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
