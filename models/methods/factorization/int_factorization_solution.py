"""Variational Bayesian matrix factorization, which estimates its own regularization.

    rating = b_u + b_i + p_u · q_i + noise        (b_u, p_u) ~ Normal(A f_u, S), and items alike

f_u describes which items a user rated, so someone with few ratings starts from people like them.
docs/methods.md gives the updates.
"""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse
from threadpoolctl import threadpool_limits

Array = NDArray[Any]
Matrix = Any  # SciPy's sparse matrices have no types.

SWEEPS, SWEEPS_BEFORE_LEARNING = 15, 2
FIRST_SPREAD, FIRST_VARIANCE, FIRST_NOISE = 0.1, 0.1, 0.6
SINGULAR_VECTORS, EXTRA_VECTORS, POWER_STEPS = 150, 10, 2
FEATURE_RIDGE = 2
# A table that the model fits exactly would otherwise drive the noise to 0.
LEAST_NOISE = 1e-4
# Above so many ratings, sums are in single precision, and progress is shown.
MANY, VERY_MANY = 20_000, 1_000_000
# Fixed, so that the sums do not depend on the number of cores.
BANDS, BLOCK_ROWS = 8, 1000


def model(dbt: Any, session: Any) -> Any:
    cells = dbt.ref("gbe", "int_fit_matrix").filter("not is_held_out")
    sides = dbt.ref("gbe", "int_fit_users"), dbt.ref("gbe", "int_fit_items")
    jobs = dbt.ref("gbe", "int_factorization_jobs").order("fit_key").fetchall()
    factor_count = max((count for _, count in jobs), default=1)

    rows = [as_rows(0, True, np.empty(0, int), np.empty((0, 3 + factor_count)), 0)]
    for fit_key, _ in jobs:
        in_fit = f"fit_key = {fit_key}"
        users, items = (side.filter(in_fit).order("position").fetchnumpy() for side in sides)
        ratings = read_ratings(cells.filter(in_fit), len(users["position"]), len(items["position"]))
        with threadpool_limits(1):  # Blocks of rows run side by side already.
            user_side, item_side = factorize(ratings, factor_count)
        rows.append(as_rows(fit_key, True, users["user_key"], *user_side))
        rows.append(as_rows(fit_key, False, items["item_key"], *item_side))

    columns = {name: np.concatenate([part[name] for part in rows]) for name in rows[0]}
    session.register("gbe_factorization", columns)
    factors = ", ".join(f"v{number}" for number in range(1, 3 + factor_count))
    return session.sql(
        f"select fit_key, is_user, id_key, damping, v0 as bias, [{factors}] as factors "
        "from gbe_factorization"
    )


@dataclass(frozen=True)
class Banded:
    """A users × items matrix, or its transpose, in bands of users that multiply side by side."""

    bands: list[tuple[slice, Matrix]]
    is_transposed: bool = False

    def transposed(self) -> "Banded":
        return Banded(self.bands, not self.is_transposed)

    def __matmul__(self, dense: Array) -> Array:
        dense = np.ascontiguousarray(dense, self.bands[0][1].dtype)
        if self.is_transposed:
            return np.asarray(sum(in_threads(lambda band: band[1].T @ dense[band[0]], self.bands)))
        return np.concatenate(list(in_threads(lambda band: band[1] @ dense, self.bands)))


class Side:
    """The users or the items: a mean and a covariance of (bias, factors) for each."""

    def __init__(self, ratings: Banded, rated: Banded, counts: Array, start: Array) -> None:
        self.ratings, self.rated, self.counts, self.known = ratings, rated, counts, counts > 0
        self.means, self.prior_means = start, np.zeros_like(start)
        self.prior = FIRST_VARIANCE * np.eye(start.shape[1])
        self.upper = np.triu_indices(start.shape[1])
        self.bias_squares = np.empty(len(start))
        width = len(self.upper[0]) + start.shape[1]
        self.moments = np.empty((len(start), width), rated.bands[0][1].dtype)
        for rows in blocks(len(start), BLOCK_ROWS):
            self._store_moments(rows, start[rows, :, None] * start[rows, None, :])

    def describe(self, other: "Side") -> None:
        """Make f: 1, the standardised log count, and where the row of "rated or not" points."""
        activity = np.log1p(self.counts)
        activity = standardised(activity, activity[self.known])
        place = self._project_rated(other.known)
        place /= np.sqrt(np.square(place).sum() / self.known.sum())
        self.features = np.column_stack([np.ones(len(place)), activity, place])
        known = self.features[self.known]
        ridge = FEATURE_RIDGE * np.eye(known.shape[1])
        self.regression = linalg.cho_factor(known.T @ known + ridge)

    def update(self, other: "Side", noise: float, learns_prior: bool) -> float:
        """Fit this side to the other. Return the expected squared error, less Σ (r − other b)²."""
        size, pair_count = self.means.shape[1], len(self.upper[0])
        precision, unfold = np.linalg.inv(self.prior), np.zeros((size, size), int)
        unfold[self.upper] = unfold.T[self.upper] = np.arange(pair_count)
        sums = self.rated @ other.moments
        z_ratings = self.ratings @ np.column_stack([np.ones(len(other.means)), other.means[:, 1:]])

        def solve(rows: slice) -> tuple[Array, float]:
            zz = sums[rows][:, unfold].astype(float)
            z_rest = (z_ratings[rows] - sums[rows, pair_count:]).astype(float)
            covariances = np.linalg.inv(precision + zz / noise)
            pull = self.prior_means[rows] @ precision + z_rest / noise
            means = self.means[rows] = np.einsum("nij,nj->ni", covariances, pull)
            second = covariances + means[:, :, None] * means[:, None, :]
            self._store_moments(rows, second)
            error = np.einsum("nij,nij->", zz, second) - 2 * np.einsum("ni,ni->", z_rest, means)
            return covariances[self.known[rows]].sum(axis=0), float(error)

        covariances, errors = zip(*in_threads(solve, blocks(len(sums), BLOCK_ROWS)), strict=True)
        along = self.features.T @ (self.means * self.known[:, None])
        self.prior_means = self.features @ linalg.cho_solve(self.regression, along)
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

    def _project_rated(self, has_ratings: Array) -> Array:
        """Project each row, over √count, on the top singular vectors, found by power steps."""
        scale = 1 / np.maximum(self.counts, 1)[:, None]
        shape = has_ratings.sum(), min(SINGULAR_VECTORS + EXTRA_VECTORS, has_ratings.sum())
        basis = np.zeros((len(has_ratings), shape[1]), self.moments.dtype)
        basis[has_ratings] = np.random.default_rng(0).standard_normal(shape)
        for _ in range(POWER_STEPS):
            stretched = self.rated.transposed() @ (scale * (self.rated @ basis))
            basis[has_ratings] = linalg.qr(stretched[has_ratings], mode="economic")[0]
        projection = np.sqrt(scale) * (self.rated @ basis)
        directions = np.linalg.eigh(projection.T @ projection)[1][:, -SINGULAR_VECTORS:]
        return np.asarray(projection @ directions)


def factorize(matrix: Matrix, factor_count: int) -> list[tuple[Array, float]]:
    """Return (bias, factors) of the users and of the items, in rating points, with each damping."""
    spread, count = float(matrix.data.std()), matrix.nnz
    matrix.data = standardised(matrix.data, matrix.data).astype("f4" if count > MANY else "f8")
    squares, user_sums = np.square(matrix.data, dtype=float).sum(), matrix.sum(axis=1, dtype=float)
    users, items = make_sides(matrix, factor_count)

    noise = FIRST_NOISE
    for sweep in range(SWEEPS):
        if count > VERY_MANY:
            print(f"gbe-progress: factorization, sweep {sweep + 1} of {SWEEPS}", flush=True)
        is_learning = sweep >= SWEEPS_BEFORE_LEARNING
        users.update(items, noise, is_learning)
        error = items.update(users, noise, is_learning)
        if is_learning:
            error += squares - 2 * user_sums @ users.means[:, 0] + users.counts @ users.bias_squares
            noise = max(error / count, LEAST_NOISE)

    scale = np.r_[spread, np.full(factor_count, np.sqrt(spread))]
    user, item = (means * scale for means in centred(users, items))
    # Without a rating the bias is 0, as under every method. Two more factors carry its prior mean.
    user = np.column_stack([user, user[:, 0] * ~users.known, np.ones(len(user))])
    item = np.column_stack([item, np.ones(len(item)), item[:, 0] * ~items.known])
    user[~users.known, 0] = item[~items.known, 0] = 0
    return [(user, noise / users.prior[0, 0]), (item, noise / items.prior[0, 0])]


def make_sides(matrix: Matrix, factor_count: int) -> tuple[Side, Side]:
    spans = blocks(matrix.shape[0], -(-matrix.shape[0] // BANDS))
    ratings = Banded([(rows, matrix[rows]) for rows in spans])
    rated = Banded([(rows, pattern(band)) for rows, band in ratings.bands])
    random, sides = np.random.default_rng(0), []
    for counts in np.diff(matrix.indptr), np.bincount(matrix.indices, minlength=matrix.shape[1]):
        start = np.zeros((len(counts), 1 + factor_count))
        start[counts > 0, 1:] = random.normal(0, FIRST_SPREAD, ((counts > 0).sum(), factor_count))
        sides.append(Side(ratings, rated, counts, start))
        ratings, rated = ratings.transposed(), rated.transposed()
    users, items = sides
    users.describe(items)
    items.describe(users)
    return users, items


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


def read_ratings(cells: Any, *shape: int) -> Matrix:
    users, items, ratings = (
        cells.project("user_position, item_position, rating").fetchnumpy().values()
    )
    return sparse.csr_array((ratings, (users, items)), shape=shape)


def standardised(values: Array, sample: Array) -> Array:
    return np.asarray((values - sample.mean()) / (sample.std() if sample.std() > 1e-9 else np.inf))


def pattern(matrix: Matrix) -> Matrix:
    ones = np.ones_like(matrix.data)
    return sparse.csr_array((ones, matrix.indices, matrix.indptr), matrix.shape)


def blocks(size: int, step: int) -> list[slice]:
    return [slice(start, min(start + step, size)) for start in range(0, size, step)]


def in_threads(work: Callable[[Any], Any], jobs: list[Any]) -> Iterable[Any]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        yield from pool.map(work, jobs)


def as_rows(fit_key: int, is_user: bool, keys: Array, vectors: Array, damping: float) -> Any:
    return {
        "fit_key": np.full(len(keys), fit_key, np.int32),
        "is_user": np.full(len(keys), is_user),
        "id_key": keys,
        "damping": np.full(len(keys), damping, float),
    } | {f"v{number}": column for number, column in enumerate(vectors.T)}
