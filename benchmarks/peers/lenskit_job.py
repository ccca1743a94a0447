"""The whole job in LensKit: its bias model in a top-N pipeline, with its batch runner on all cores.

Arguments: data folder, output folder, and how many users get a list (the caller extrapolates).
"""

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


def main(data: Path, out: Path, sample: int) -> None:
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
    model = scorer.model
    prediction = model.global_bias
    for column, ids, biases in [
        ("user_id", model.users, model.user_biases),
        ("item_id", model.items, model.item_biases),
    ]:
        prediction = prediction + test[column].map(pd.Series(biases, ids.index)).fillna(0)
    errors = prediction.clip(train["rating"].min(), train["rating"].max()) - test["rating"]

    def time_lists(users: list[int]) -> float:
        start = time.time()
        lists = batch.recommend(pipeline, users, n=10, n_jobs=os.cpu_count())
        lists.to_df().to_csv(out / "recommendations.csv", index=False)
        return time.time() - start

    users = dataset.users.ids().tolist()
    seconds, extra_seconds = time_lists(users[:sample]), 0.0
    if sample < len(users):
        # Starting the workers costs the same for any number of users, so it is not scaled up.
        start_up = time_lists(users[:2])
        extra_seconds = (seconds - start_up) * (len(users) / sample - 1) - start_up
    summary = {"rmse": float((errors**2).mean() ** 0.5), "fitted_at": fitted_at}
    (out / "summary.json").write_text(json.dumps(summary | {"extra_seconds": extra_seconds}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
