"""The test RMSE of one of Surprise's models. Arguments: data folder, output folder, model."""

import json
import sys
from pathlib import Path

import surprise

SIMILARITY = {"name": "pearson_baseline", "user_based": False}
MODELS = {
    "BaselineOnly": lambda: surprise.BaselineOnly(verbose=False),
    "SVD": lambda: surprise.SVD(random_state=0),
    "KNNBaseline": lambda: surprise.KNNBaseline(sim_options=SIMILARITY, verbose=False),
}


def main(data: Path, out: Path, model: str) -> None:
    reader = surprise.Reader(sep=",", skip_lines=1)
    ratings = surprise.Dataset.load_from_file(str(data / "train.csv"), reader)
    values = [row[2] for row in ratings.raw_ratings]
    reader.rating_scale = (min(values), max(values))
    test = ratings.construct_testset(ratings.read_ratings(str(data / "test.csv")))
    fitted = MODELS[model]().fit(ratings.build_full_trainset())
    rmse = surprise.accuracy.rmse(fitted.test(test), verbose=False)
    (out / "summary.json").write_text(json.dumps({"rmse": rmse}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
