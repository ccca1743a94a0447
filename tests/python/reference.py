"""The formulas of docs/methods.md by brute force, over every user and item. It shares no code
with the product."""

import hashlib
from collections import defaultdict
from functools import cache
from math import ceil, log2, sqrt
from statistics import fmean, stdev


class Fit:
    """One method fitted to `train`, a dict from (user, item) to rating."""

    def __init__(self, method, train, users, items, scale=None, held_out=()):
        self.method, self.train, self.users, self.items = method, train, users, items
        self.low, self.high = scale or (min(train.values()), max(train.values()))
        only_held_out = {user for user, _ in held_out} - {user for user, _ in train}
        self.floor = min(20, ceil((len(users) - len(only_held_out)) / 20))
        self.mean = fmean(train.values())
        self.of_user, self.of_item = defaultdict(dict), defaultdict(dict)
        for (user, item), rating in train.items():
            self.of_user[user][item] = self.of_item[item][user] = rating
        self.user_bias, self.item_bias = defaultdict(float), defaultdict(float)
        if method == "baseline":
            for user, item in train:
                self.user_bias[user] = fmean(self.of_user[user].values()) - self.mean
                self.item_bias[item] = fmean(self.of_item[item].values()) - self.mean
        elif method in ("regularized", "item_knn"):
            self.sweep(10, *self.estimate_damping())
        self.similarity = cache(self.similarity)
        self.neighbors = cache(self.neighbors)

    def sweep(self, count, user_damping, item_damping):
        self.user_bias.clear()
        for _ in range(count):
            for item, rated in self.of_item.items():
                total = sum(r - self.mean - self.user_bias[u] for u, r in rated.items())
                self.item_bias[item] = total / (item_damping + len(rated))
            for user, rated in self.of_user.items():
                total = sum(r - self.mean - self.item_bias[i] for i, r in rated.items())
                self.user_bias[user] = total / (user_damping + len(rated))

    def estimate_damping(self):
        self.sweep(2, 5, 5)
        sides = [
            [(biases[name], len(rated)) for name, rated in side.items()]
            for biases, side in [(self.user_bias, self.of_user), (self.item_bias, self.of_item)]
        ]
        freedom = sum(n / (n + 5) for side in sides for _, n in side)
        noise = sum(self.residual(*pair) ** 2 for pair in self.train) / (len(self.train) - freedom)
        spreads = [
            sum(b * b - noise * n / (n + 5) ** 2 for b, n in side)
            / sum((n / (n + 5)) ** 2 for _, n in side)
            for side in sides
        ]
        return [round(noise / v, 4) if v > max(noise / 100, 1e-20) else 100 for v in spreads]

    def additive(self, user, item):
        return self.mean + self.user_bias[user] + self.item_bias[item]

    def residual(self, user, item):
        return round(self.train[user, item] - self.additive(user, item), 12)

    def similarity(self, i, j):
        both = self.of_item[i].keys() & self.of_item[j].keys()
        pairs = [(self.residual(user, i), self.residual(user, j)) for user in both]
        norm = sqrt(sum(a * a for a, _ in pairs) * sum(b * b for _, b in pairs))
        shrink = (len(both) - 1) / (len(both) + 99)
        return round(shrink * sum(a * b for a, b in pairs) / norm, 12) if norm else 0

    def predict(self, user, item):
        if self.method != "item_knn":
            return self.additive(user, item)
        similar = sorted((-self.similarity(item, j), j) for j in self.of_user[user] if j != item)
        nearest = [(-s, self.residual(user, j)) for s, j in similar[:40] if s < 0]
        term = sum(s * e for s, e in nearest) / (0.5 + sum(s for s, _ in nearest))
        return self.additive(user, item) + term

    def error(self, pair, rating):
        return min(max(self.predict(*pair), self.low), self.high) - rating

    def neighbors(self, j):
        strengths = {
            i: shared / (sqrt(len(self.of_item[i]) * len(self.of_item[j])) + 10)
            for i in self.items
            if i != j and (shared := len(self.of_item[i].keys() & self.of_item[j].keys()))
        }
        return {i: strengths[i] for i in sorted(strengths, key=lambda i: (-strengths[i], i))[:30]}

    def top(self, user, n, hidden=()):
        rated = self.of_user[user]
        by_count = self.method == "popularity" or (self.method == "item_knn" and not rated)

        def order(item):
            count = len(self.of_item[item])
            votes = 0
            if self.method == "item_knn":
                votes = round(sum(r * self.neighbors(j).get(item, 0) for j, r in rated.items()), 9)
            if votes > 0:
                return (0, -votes, 0, item)
            return (
                1,
                count < self.floor,
                -(count if by_count else round(self.item_bias[item], 9)),
                item,
            )

        unseen = [item for item in self.items if item not in rated and (user, item) not in hidden]
        return sorted(unseen, key=order)[:n]

    def list_quality(self, held_out, n):
        """Yield nDCG, precision and recall for each user with a relevant held-out rating."""
        cut = self.low + (self.high - self.low) * 3 / 4
        for user in self.users:
            if liked := {i for (u, i), r in held_out.items() if u == user and r >= cut}:
                hits = [rank for rank, item in enumerate(self.top(user, n), 1) if item in liked]
                ideal = sum(1 / log2(rank + 1) for rank in range(1, min(n, len(liked)) + 1))
                gain = sum(1 / log2(rank + 1) for rank in hits)
                yield gain / ideal, len(hits) / n, len(hits) / len(liked)


def folds(ratings):
    """Yield the training and held-out ratings of each fold that has both."""
    for fold in range(5):
        held_out = {
            pair: rating
            for pair, rating in ratings.items()
            if int(hashlib.md5("|".join(pair).encode()).hexdigest()[:8], 16) % 5 == fold
        }
        if 0 < len(held_out) < len(ratings):
            yield {pair: r for pair, r in ratings.items() if pair not in held_out}, held_out


def rmse(errors):
    return sqrt(fmean(error**2 for error in errors))


def paired_standard_error(errors, others):
    spread = stdev(a * a - b * b for a, b in zip(errors, others, strict=True))
    return spread / sqrt(len(errors)) / max(rmse(errors) + rmse(others), 1e-9)
