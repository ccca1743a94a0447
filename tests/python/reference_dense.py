"""EASE and the factorization of docs/methods.md, with dense matrices and one row at a time."""

import numpy as np


def ease(likings):
    """Return the weights and the neighbour strengths, each as a dict of dicts."""
    users, items = (sorted(set(side)) for side in zip(*likings, strict=True))
    x = np.array([[likings.get((user, item), 0) for item in items] for user in users], float)
    gram = x.T @ x
    mean_square = np.mean(np.square(list(likings.values()))) or 1
    p = np.linalg.inv(gram + np.diag(200 * mean_square + 0.5 * np.diag(gram)))
    return [
        {j: {i: value(a, b) for b, i in enumerate(items) if a != b} for a, j in enumerate(items)}
        for value in (
            lambda j, i: -p[j, i] / p[i, i],
            lambda j, i: -p[j, i] / np.sqrt(p[i, i] * p[j, j]),
        )
    ]


def features(rated):
    counts = rated.sum(axis=1)
    known, activity = counts > 0, np.log1p(counts)
    spread = activity[known].std()
    activity = (activity - activity[known].mean()) / spread if spread > 1e-9 else 0 * activity
    left, values, _ = np.linalg.svd(rated / np.sqrt(np.maximum(counts, 1))[:, None], False)
    projection = (left * values)[:, :150]
    projection /= np.sqrt((projection[known] ** 2).sum(axis=1).mean())
    return np.column_stack([np.ones(len(counts)), activity, projection])


class Side:
    def __init__(self, ratings, rated, random, factors):
        self.ratings, self.rated, self.known = ratings, rated, rated.any(axis=1)
        self.features = features(rated)
        self.means = np.zeros((len(rated), 1 + factors))
        self.means[self.known, 1:] = random.normal(0, 0.1, (self.known.sum(), factors))
        self.covariances = np.zeros((len(rated), 1 + factors, 1 + factors))
        self.prior_means, self.prior = 0 * self.means, 0.1 * np.eye(1 + factors)

    def as_inputs(self):
        """Return the mean and the covariance of z = (1, factors), and Cov(z, bias)."""
        z, spread, with_bias = (
            self.means.copy(),
            self.covariances.copy(),
            self.covariances[:, 0].copy(),
        )
        z[:, 0], spread[:, 0], spread[:, :, 0], with_bias[:, 0] = 1, 0, 0, 0
        return z, spread, with_bias

    def update(self, other, noise, learns):
        z, spread, with_bias = other.as_inputs()
        inverse = np.linalg.inv(self.prior)
        for row, rated in enumerate(self.rated):
            self.covariances[row] = np.linalg.inv(
                inverse + (z[rated].T @ z[rated] + spread[rated].sum(axis=0)) / noise
            )
            rest = self.ratings[row, rated] - other.means[rated, 0]
            pull = z[rated].T @ rest - with_bias[rated].sum(axis=0)
            self.means[row] = self.covariances[row] @ (
                inverse @ self.prior_means[row] + pull / noise
            )
        f, means = self.features[self.known], self.means[self.known]
        weights = np.linalg.solve(f.T @ f + 2 * np.eye(f.shape[1]), f.T @ means)
        self.prior_means = self.features @ weights
        if learns:
            off = means - f @ weights
            self.prior = off.T @ off / len(off) + self.covariances[self.known].mean(axis=0)


def expected_squared_error(users, items):
    z, spread, with_bias = items.as_inputs()
    rows, columns = np.nonzero(users.rated)
    v, covariance, z, spread = (
        users.means[rows],
        users.covariances[rows],
        z[columns],
        spread[columns],
    )
    miss = users.ratings[rows, columns] - (v * z).sum(axis=1) - items.means[columns, 0]
    variance = (
        np.einsum("ni,nij,nj->n", z, covariance, z)
        + np.einsum("ni,nij,nj->n", v, spread, v)
        + np.einsum("nij,nij->n", covariance, spread)
        + items.covariances[columns, 0, 0]
        + 2 * (v * with_bias[columns]).sum(axis=1)
    )
    return (miss**2 + variance).mean()


def factorize(train, users, items, factors=16):
    """Return the user biases, the item biases and the taste terms as dicts, and the dampings."""
    grid = np.array([[train.get((user, item), np.nan) for item in items] for user in users], float)
    rated, spread = ~np.isnan(grid), np.nanstd(grid)
    standard = (grid - np.nanmean(grid)) / spread if spread > 1e-9 else 0 * grid
    random = np.random.default_rng(0)
    rows, columns = (
        Side(standard, rated, random, factors),
        Side(standard.T, rated.T, random, factors),
    )
    noise = 0.6
    for sweep in range(1, 16):
        rows.update(columns, noise, learns=sweep >= 3)
        columns.update(rows, noise, learns=sweep >= 3)
        if sweep >= 3:
            noise = max(expected_squared_error(rows, columns), 1e-4)

    p, q = rows.means, columns.means
    whole = spread * (p[:, :1] + q[:, 0] + p[:, 1:] @ q[:, 1:].T)
    # An item's bias is its mean prediction over the users, weighted by their ratings. Likewise a
    # user's, once that is taken out.
    item_bias = np.average(whole, axis=0, weights=rated.sum(axis=1))
    user_bias = np.average(whole - item_bias, axis=1, weights=rated.sum(axis=0))
    user_bias[~rows.known], item_bias[~columns.known] = 0, 0
    tastes = whole - item_bias - user_bias[:, None]
    return (
        dict(zip(users, user_bias, strict=True)),
        dict(zip(items, item_bias, strict=True)),
        {(u, i): tastes[a, b] for a, u in enumerate(users) for b, i in enumerate(items)},
        [noise / side.prior[0, 0] for side in (rows, columns)],
    )
