"""The whole job in Surprise: BaselineOnly, with top-N lists from a prediction for each unseen item.

Arguments: data folder, output folder, and how many users get a list (the caller extrapolates).
With 0 users, it instead loads, fits and tests the item KNNBaseline.
"""

import csv
import heapq
import json
import sys
import time
from pathlib import Path

import surprise


def main(data: Path, out: Path, sample: int) -> None:
    reader = surprise.Reader(sep=",", skip_lines=1, rating_scale=(0.5, 5))
    ratings = surprise.Dataset.load_from_file(str(data / "train.csv"), reader)
    train = ratings.build_full_trainset()
    test = ratings.construct_testset(ratings.read_ratings(str(data / "test.csv")))
    similarity = {"name": "pearson_baseline", "user_based": False}
    model = (
        surprise.BaselineOnly(verbose=False)
        if sample
        else surprise.KNNBaseline(sim_options=similarity, verbose=False)
    )
    rmse = surprise.accuracy.rmse(model.fit(train).test(test), verbose=False)

    start, users = time.time(), train.all_users()[:sample]
    with (out / "recommendations.csv").open("w", newline="") as file:
        for user in users:
            # estimate() takes inner ids, and so skips most of the cost of predict().
            unseen = set(train.all_items()) - {item for item, _ in train.ur[user]}
            top = heapq.nlargest(10, ((model.estimate(user, item), item) for item in unseen))
            csv.writer(file).writerows(
                (train.to_raw_uid(user), train.to_raw_iid(item), score) for score, item in top
            )
    extra_seconds = (time.time() - start) * (train.n_users / len(users) - 1) if users else 0
    (out / "summary.json").write_text(json.dumps({"rmse": rmse, "extra_seconds": extra_seconds}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
