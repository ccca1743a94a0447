"""Lists for everyone from implicit's ALS with 32 factors. It scores no ratings."""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from implicit.als import AlternatingLeastSquares
from scipy import sparse
from threadpoolctl import threadpool_limits


def main(data: Path, out: Path) -> None:
    threadpool_limits(1, "blas")  # As implicit asks: it runs threads of its own.
    train = pd.read_csv(data / "train.csv", engine="pyarrow")
    (rows, users), (columns, items) = pd.factorize(train["user"]), pd.factorize(train["item"])
    matrix = sparse.csr_matrix((train["rating"].to_numpy(np.float32), (rows, columns)))
    model = AlternatingLeastSquares(factors=32, regularization=20, alpha=2, random_state=0)
    model.fit(matrix, show_progress=False)
    best, scores = model.recommend(np.arange(len(users)), matrix, N=10)
    lists = {"user": users.repeat(10), "rank": np.tile(np.arange(1, 11), len(users))}
    lists |= {"item": items[best.ravel()], "score": scores.ravel()}
    pd.DataFrame(lists).to_csv(out / "recommendations.csv", index=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
