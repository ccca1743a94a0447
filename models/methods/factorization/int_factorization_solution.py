"""Variational Bayesian matrix factorization, which estimates its own regularization.

    rating = b_u + b_i + p_u · q_i + noise        (b_u, p_u) ~ Normal(A f_u, S), and items alike

f_u describes which items a user rated, so someone with few ratings starts from people like them.
docs/methods.md gives the updates.
"""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse

Array = NDArray[Any]
Matrix = Any  # SciPy's sparse matrices have no types.

SWEEPS, SWEEPS_BEFORE_LEARNING = 15, 2
FIRST_SPREAD, FIRST_VARIANCE, FIRST_NOISE = 0.1, 0.1, 0.6
SINGULAR_VECTORS, EXTRA_VECTORS, POWER_STEPS = 100, 10, 2
FEATURE_RIDGE = 2
# A table that the model fits exactly would otherwise drive the variances to 0.
LEAST_VARIANCE = 1e-4
# Above this many ratings, the sums over ratings are in single precision, and progress is shown.
LARGE = 20_000
BLOCK_ROWS = 2000


def model(dbt: Any, session: Any) -> Any:
    cells = dbt.ref("gbe", "int_fit_matrix")
    users, items = dbt.ref("gbe", "int_fit_users"), dbt.ref("gbe", "int_fit_items")
    jobs = dbt.ref("gbe", "int_factorization_jobs").order("fit_key").fetchall()
    factor_count = max((count for _, count in jobs), default=1)

    rows = [as_rows(0, True, np.empty(0, int), np.empty((0, 3 + factor_count)), 0)]
    for fit_key, _ in jobs:
        in_fit = f"fit_key = {fit_key}"
        user_keys = users.filter(in_fit).order("position").fetchnumpy()["user_key"]
        item_keys = items.filter(in_fit).order("position").fetchnumpy()["item_key"]
        train = cells.filter(f"{in_fit} and not is_held_out")
        row, column, rating = train.project("user_position, item_position, rating").fetchnumpy().values()
        ratings = sparse.csr_array((rating, (row, column)), shape=(len(user_keys), len(item_keys)))
        del row, column, rating
        user_side, item_side = factorize(ratings, factor_count)
        rows.append(as_rows(fit_key, True, user_keys, *user_side))
        rows.append(as_rows(fit_key, False, item_keys, *item_side))

    columns = {name: np.concatenate([part[name] for part in rows]) for name in rows[0]}
    session.register("gbe_factorization", columns)
    factors = ", ".join(f"v{number}" for number in range(1, 3 + factor_count))
    return session.sql(
        f"select fit_key, is_user, id_key, damping, v0 as bias, [{factors}] as factors "
        "from gbe_factorization"
    )


class Side:
    """The users or the items: a mean and a covariance of (bias, factors) for each."""

    def __init__(self, ratings: Matrix, projection: Array, start: Array) -> None:
        self.counts = np.diff(ratings.indptr)
        self.known = self.counts > 0
        self.blocks = [
            (rows, block := ratings[rows], pattern(block))
            for rows in (slice(at, at + BLOCK_ROWS) for at in range(0, len(start), BLOCK_ROWS))
        ]
        self.features = features(self.counts, projection)
        known = self.features[self.known]
        self.regression = linalg.solve(
            known.T @ known + FEATURE_RIDGE * np.eye(known.shape[1]), known.T, assume_a="pos"
        )
        self.means = start
        self.prior_means = np.zeros_like(start)
        self.prior = FIRST_VARIANCE * np.eye(start.shape[1])
        self.upper = np.triu_indices(start.shape[1])
        self.moments = np.empty((len(start), len(self.upper[0]) + start.shape[1]), ratings.dtype)
        self.bias_squares = np.empty(len(start))
        for rows, *_ in self.blocks:
            self._store_moments(rows, start[rows, :, None] * start[rows, None, :])

    def update(self, other: "Side", noise: float, learns_prior: bool) -> float:
        """Fit this side to the other. Return the expected squared error, less Σ (r − other b)²."""
        size, pair_count = self.means.shape[1], len(self.upper[0])
        precision = np.linalg.inv(self.prior)
        unfold = np.zeros((size, size), int)
        unfold[self.upper] = unfold.T[self.upper] = np.arange(pair_count)
        z_means = other.means.astype(self.moments.dtype)
        z_means[:, 0] = 1

        def solve(rows: slice, ratings: Matrix, rated: Matrix) -> tuple[Array, float]:
            sums = (rated @ other.moments).astype(float)
            zz, z_residual = sums[:, unfold], ratings @ z_means - sums[:, pair_count:]
            covariances = np.linalg.inv(precision + zz / noise)
            pull = self.prior_means[rows] @ precision + z_residual / noise
            means = self.means[rows] = np.einsum("nij,nj->ni", covariances, pull)
            second = covariances + means[:, :, None] * means[:, None, :]
            self._store_moments(rows, second)
            error = np.einsum("nij,nij->", zz, second) - 2 * np.einsum("ni,ni->", z_residual, means)
            return covariances[self.known[rows]].sum(axis=0), float(error)

        covariances, errors = zip(*in_threads(solve, self.blocks), strict=True)
        self.prior_means = self.features @ (self.regression @ self.means[self.known])
        if learns_prior:
            off = (self.means - self.prior_means)[self.known]
            self.prior = (off.T @ off + sum(covariances)) / len(off)
        return float(sum(errors))

    def _store_moments(self, rows: slice, second: Array) -> None:
        """Keep what the other side sums: E[z zᵀ] and E[z b], where z = (1, factors)."""
        means, with_bias = self.means[rows], second[:, 0].copy()
        self.bias_squares[rows] = with_bias[:, 0]
        with_bias[:, 0] = means[:, 0]
        zz = second[:, self.upper[0], self.upper[1]]
        zz[:, 0], zz[:, 1 : means.shape[1]] = 1, means[:, 1:]
        self.moments[rows] = np.hstack([zz, with_bias])


def factorize(ratings: Matrix, factor_count: int) -> list[tuple[Array, float]]:
    """Return (bias, factors) of the users and of the items, in rating points, with each damping."""
    spread = float(ratings.data.std())
    ratings.data = (ratings.data - ratings.data.mean()) / (spread if spread > 1e-9 else np.inf)
    ratings = ratings.astype(np.float32 if ratings.nnz > LARGE else float)
    random = np.random.default_rng(0)
    sides = []
    for matrix in (ratings, ratings.T.tocsr()):
        known = np.diff(matrix.indptr) > 0
        start = np.zeros((len(known), 1 + factor_count))
        start[known, 1:] = random.normal(0, FIRST_SPREAD, (known.sum(), factor_count))
        sides.append(Side(matrix, project_rated(matrix), start))
    users, items = sides

    squares, user_sums = np.square(ratings.data, dtype=float).sum(), ratings.sum(axis=1, dtype=float)
    noise = FIRST_NOISE
    for sweep in range(SWEEPS):
        if ratings.nnz > 2_000_000:
            print(f"gbe-progress: factorization, sweep {sweep + 1} of {SWEEPS}", flush=True)
        is_learning = sweep >= SWEEPS_BEFORE_LEARNING
        users.update(items, noise, is_learning)
        error = items.update(users, noise, is_learning)
        if is_learning:
            error += squares - 2 * user_sums @ users.means[:, 0] + users.counts @ users.bias_squares
            noise = max(error / ratings.nnz, LEAST_VARIANCE)

    scale = np.r_[spread, np.full(factor_count, np.sqrt(spread))]
    user, item = (means * scale for means in centred(users, items))
    # Without a rating the bias is 0, as under every method. Two more factors carry its prior mean.
    user = np.column_stack([user, user[:, 0] * ~users.known, np.ones(len(user))])
    item = np.column_stack([item, np.ones(len(item)), item[:, 0] * ~items.known])
    user[~users.known, 0] = item[~items.known, 0] = 0
    return [(user, noise / users.prior[0, 0]), (item, noise / items.prior[0, 0])]


def centred(users: Side, items: Side) -> tuple[Array, Array]:
    """Move what all users share into the item biases, and the reverse. No prediction changes."""
    user, item = users.means.copy(), items.means.copy()
    for means, counts, others in [(user, users.counts, item), (item, items.counts, user)]:
        typical = np.average(means[:, 1:], axis=0, weights=counts)
        means[:, 1:] -= typical
        others[:, 0] += others[:, 1:] @ typical
    level = np.average(user[:, 0], weights=users.counts)
    user[:, 0] -= level
    item[:, 0] += level
    return user, item


def project_rated(ratings: Matrix) -> Array:
    """Project each row of "rated or not", over √count, on that matrix's top singular vectors."""
    counts = np.diff(ratings.indptr)
    rated = pattern(ratings)
    rated.data /= np.sqrt(np.repeat(counts, counts), dtype=rated.dtype)
    rated = rated[:, np.flatnonzero(np.bincount(rated.indices))]
    transposed = rated.T.tocsr()
    width = min(SINGULAR_VECTORS + EXTRA_VECTORS, rated.shape[1])
    basis = np.random.default_rng(0).standard_normal((rated.shape[1], width)).astype(rated.dtype)
    for _ in range(POWER_STEPS):
        basis = linalg.qr(product(transposed, product(rated, basis)), mode="economic")[0]
    projection = product(rated, basis).astype(float)
    directions = np.linalg.eigh(projection.T @ projection)[1][:, -SINGULAR_VECTORS:]
    result: Array = projection @ directions
    return result


def features(counts: Array, projection: Array) -> Array:
    """Return 1, the standardised log count, and the projection at a mean squared length of 1."""
    known, activity = counts > 0, np.log1p(counts)
    spread = activity[known].std()
    activity = (activity - activity[known].mean()) / (spread if spread > 1e-9 else np.inf)
    length = np.sqrt(np.square(projection).sum() / known.sum())
    return np.column_stack([np.ones(len(counts)), activity, projection / length])


def product(matrix: Matrix, dense: Array) -> Array:
    dense = np.ascontiguousarray(dense)
    starts = [(at,) for at in range(0, matrix.shape[0], BLOCK_ROWS)]
    return np.vstack(in_threads(lambda at: matrix[at : at + BLOCK_ROWS] @ dense, starts))


def pattern(matrix: Matrix) -> Matrix:
    return sparse.csr_array((np.ones_like(matrix.data), matrix.indices, matrix.indptr), matrix.shape)


def in_threads(work: Callable[..., Any], jobs: list[Any]) -> list[Any]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(lambda job: work(*job), jobs))


def as_rows(fit_key: int, is_user: bool, keys: Array, vectors: Array, damping: float) -> dict[str, Array]:
    return {
        "fit_key": np.full(len(keys), fit_key, np.int32),
        "is_user": np.full(len(keys), is_user),
        "id_key": keys,
        "damping": np.full(len(keys), damping, float),
    } | {f"v{number}": column for number, column in enumerate(vectors.T)}
