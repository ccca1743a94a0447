"""The formulas of docs/methods.md by brute force, over every user and item. It shares no code
with the product."""

import hashlib
from collections import defaultdict
from functools import cache, cached_property
from math import ceil, log1p, log2, sqrt
from statistics import fmean, stdev

import reference_dense

PREDICTOR = {"popularity": "regularized", "ease": "regularized"}
TERMS = {"item_knn": "similar items", "factorization": "tastes"}
RANKER = {"factorization": "ease"}


def in_steps(value, bits):
    return round(value * 2**bits) / 2**bits


class Fit:
    """One method fitted to `train`, a dict from (user, item) to rating."""

    def __init__(self, method, train, table, held_out=(), scale=None):
        self.predictor, self.ranker = PREDICTOR.get(method, method), RANKER.get(method, method)
        self.train, self.users, self.items = train, sorted(table.users), sorted(table.items)
        self.is_implicit, self.is_personal = table.is_implicit, self.ranker in ("item_knn", "ease")
        self.low, self.high = scale or table.scale or (min(train.values()), max(train.values()))
        only_held_out = {user for user, _ in held_out} - {user for user, _ in train}
        self.floor = min(20, ceil((len(self.users) - len(only_held_out)) / 20))
        self.mean = fmean(train.values())
        self.of_user, self.of_item = defaultdict(dict), defaultdict(dict)
        for (user, item), rating in train.items():
            self.of_user[user][item] = self.of_item[item][user] = rating
        self.user_bias, self.item_bias = defaultdict(float), defaultdict(float)
        self.damping = [None, None]
        if self.is_implicit or method == "global_mean":
            pass
        elif self.predictor == "baseline":
            for user, item in train:
                self.user_bias[user] = fmean(self.of_user[user].values()) - self.mean
                self.item_bias[item] = fmean(self.of_item[item].values()) - self.mean
        elif self.predictor == "factorization":
            self.user_bias, self.item_bias, self.tastes, self.damping = reference_dense.factorize(
                train, self.users, self.items
            )
        else:
            self.damping = self.estimate_damping()
            self.sweep(10, *self.damping)
        for name in ("similarity", "weights", "neighbors"):
            setattr(self, name, cache(getattr(self, name)))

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

    def shared(self, i, j):
        return self.of_item[i].keys() & self.of_item[j].keys()

    def similarity(self, i, j):
        pairs = [(self.residual(user, i), self.residual(user, j)) for user in self.shared(i, j)]
        norm = sqrt(sum(a * a for a, _ in pairs) * sum(b * b for _, b in pairs))
        shrink = (len(pairs) - 1) / (len(pairs) + 99)
        is_known = norm and not self.is_implicit
        return round(shrink * sum(a * b for a, b in pairs) / norm, 12) if is_known else 0

    def term(self, user, item):
        if self.predictor == "factorization":
            return self.tastes[user, item]
        if self.predictor != "item_knn":
            return 0
        similar = sorted((-self.similarity(item, j), j) for j in self.of_user[user] if j != item)
        nearest = [(-s, self.residual(user, j)) for s, j in similar[:40] if s < 0]
        return sum(s * e for s, e in nearest) / (0.5 + sum(s for s, _ in nearest))

    def predict(self, user, item):
        return self.additive(user, item) + self.term(user, item)

    def cap(self, prediction):
        return min(max(prediction, self.low), self.high)

    def is_low(self, rating):
        return not self.is_implicit and rating < (self.low + self.high) / 2 - 1e-9

    def liking(self, rating):
        if self.is_implicit:
            return in_steps(log1p(rating) / self.mean_log_count, 20)
        share = (rating - self.low) / (self.high - self.low) if self.high > self.low else 1
        return in_steps(share**2, 20)

    @cached_property
    def mean_log_count(self):
        return round(fmean(map(log1p, self.train.values())), 9)

    @cached_property
    def ease(self):
        return reference_dense.ease({pair: self.liking(r) for pair, r in self.train.items()})

    def weights(self, j):
        """What liking j adds to the score of each other item."""
        if self.ranker == "ease":
            return {i: in_steps(w, 26) for i, w in self.ease[0].get(j, {}).items()}
        found = {
            i: in_steps(
                sum(in_steps(len(self.of_user[user]) ** -0.5, 30) for user in self.shared(i, j))
                / ((len(self.of_item[j]) + 5) ** 0.7 * (len(self.of_item[i]) + 5) ** 0.5),
                26,
            )
            for i in self.items
            if i != j and self.shared(i, j)
        }
        return {i: found[i] for i in sorted(found, key=lambda i: (-found[i], i))[:50]}

    def neighbors(self, j):
        if self.ranker == "ease":
            found = {i: s for i, s in self.ease[1].get(j, {}).items() if self.shared(i, j)}
        else:
            found = {
                i: w
                * (0.05 + max(self.similarity(i, j), 0))
                * sqrt(fmean(map(self.liking, self.of_item[i].values())))
                / (len(self.of_item[i]) + 5) ** 0.4
                for i, w in self.weights(j).items()
            }
        digits = 9 if self.ranker == "ease" else 12
        nearest = sorted(found, key=lambda i: (-round(found[i], digits), i))
        return {i: found[i] for i in nearest[:30] if found[i] > 0}

    def top(self, user, n, hidden=(), eligible=None):
        """Return a user's list, as a dict from item to its list score."""
        rated = self.of_user[user]
        unseen = [i for i in eligible or self.items if i not in rated and (user, i) not in hidden]
        scores = {}
        if self.is_personal and rated and not self.is_low(max(rated.values())):
            votes = {
                i: sum(self.liking(r) * self.weights(j).get(i, 0) for j, r in rated.items())
                for i in unseen
            }
            best = sorted(votes, key=lambda i: (-votes[i], i))[: 2 * n]
            scores = {i: votes[i] for i in best if votes[i] > 0}
        minds = self.ranker != "popularity"
        by_count = not minds or self.is_implicit or (self.is_personal and not rated)

        def order(item):
            count, bias = len(self.of_item[item]), self.item_bias[item]
            shared = (count < self.floor, -round(bias, 9))
            if by_count:
                shared = (minds and self.is_low(self.mean + bias), -count)
            is_disliked = minds and self.is_low(self.additive(user, item))
            return is_disliked, -scores.get(item, 0), item not in scores and shared, item

        picks = sorted(unseen, key=order)[: 3 * n if self.predictor in TERMS else n]
        picks.sort(
            key=lambda i: minds and not self.is_implicit and self.is_low(self.predict(user, i))
        )
        return {item: scores.get(item) for item in picks[:n]}

    def reason(self, user, item, score):
        rated, verb = self.of_user[user], "had" if self.is_implicit else "rated"
        if self.is_personal and not self.is_implicit and self.is_low(self.predict(user, item)):
            return "the best that is left", None
        if score:
            least = max(fmean(rated.values()) - 1e-9, (self.low + self.high) / 2)
            votes = {
                j: self.liking(rated[j]) * self.weights(j)[item]
                for j in sorted(rated.keys() & list(self.neighbors(item))[:6])
                if self.weights(j).get(item, 0) > 0 and (self.is_implicit or rated[j] > least)
            }
            return f"because you {verb}" if votes else f"often {verb} with your items", max(
                votes, key=votes.get, default=None
            )
        if self.is_implicit or self.ranker == "popularity" or (self.is_personal and not rated):
            return f"{verb} by many", None
        if len(self.of_item[item]) < self.floor:
            return "too few ratings: fills the list", None
        bias = round(float(self.item_bias[item]), 9)
        kinds = {1: "rated above average", 0: "rated average", -1: "the best that is left"}
        return kinds[(bias > 0) - (bias < 0)], None

    def judge(self, held_out, n):
        """Yield each user who has a relevant held-out rating, their list, nDCG, hits and recall."""
        cut = 0 if self.is_implicit else self.low + (self.high - self.low) * 3 / 4
        for user in self.users:
            if liked := {i for (u, i), r in held_out.items() if u == user and r >= cut}:
                picks = self.top(user, n)
                hits = [rank for rank, item in enumerate(picks, 1) if item in liked]
                ideal = sum(1 / log2(rank + 1) for rank in range(1, min(n, len(liked)) + 1))
                gain = sum(1 / log2(rank + 1) for rank in hits)
                yield user, picks, gain / ideal, len(hits), len(hits) / len(liked)


def folds(ratings, count):
    """Yield the number, the training and the held-out ratings of each fold that can be fitted."""
    for fold in range(count):
        held_out = {
            pair: rating
            for pair, rating in ratings.items()
            if int(hashlib.md5("|".join(pair).encode()).hexdigest()[:8], 16) % count == fold
        }
        if len(held_out) < len(ratings):
            yield fold + 1, {p: r for p, r in ratings.items() if p not in held_out}, held_out


def rmse(errors):
    return sqrt(fmean(error**2 for error in errors))


def paired_standard_error(errors, others):
    if errors is others:
        return 0
    if len(errors) > 1:
        spread = stdev(a * a - b * b for a, b in zip(errors, others, strict=True))
        return spread / sqrt(len(errors)) / max(rmse(errors) + rmse(others), 1e-9)
    return None
