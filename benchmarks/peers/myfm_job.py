"""The test RMSE of myFM: rank 10, 200 Gibbs samples, and who rated what as features."""

import json
import sys
from pathlib import Path

import myfm
import numpy as np
import pandas as pd
from scipy import sparse


def main(data: Path, out: Path) -> None:
    train, test = (pd.read_csv(data / name) for name in ("train.csv", "test.csv"))
    both = pd.concat([train, test])
    places = [pd.factorize(both[side])[0] for side in ("user", "item")]
    sizes = [side.max() + 1 for side in places]
    known = (places[0][: len(train)], places[1][: len(train)])
    rated = sparse.csr_matrix((np.ones(len(train)), known), shape=sizes)

    features = []
    for matrix in (rated, rated.T.tocsr()):
        scale = sparse.diags(1 / np.sqrt(np.maximum(matrix.getnnz(axis=1), 1)))
        features.append(sparse.hstack([sparse.identity(matrix.shape[0]), scale @ matrix], "csr"))
    fit_blocks, test_blocks = (
        [
            myfm.RelationBlock(side[rows], block)
            for side, block in zip(places, features, strict=True)
        ]
        for rows in (slice(len(train)), slice(len(train), None))
    )
    model = myfm.MyFMRegressor(rank=10, random_seed=0)
    groups = [*sizes, *sizes[::-1]]
    model.fit(None, train["rating"].to_numpy(float), fit_blocks, n_iter=200, group_shapes=groups)
    predictions = model.predict(None, test_blocks).clip(
        train["rating"].min(), train["rating"].max()
    )
    rmse = float(np.sqrt(np.mean((predictions - test["rating"]) ** 2)))
    (out / "summary.json").write_text(json.dumps({"rmse": rmse}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
