"""Every column of every mart, from the brute-force fits. A mart is a list of dicts."""

from math import sqrt
from statistics import fmean, stdev

from reference import PREDICTOR, RANKER, TERMS, Fit, folds, paired_standard_error, rmse

METHODS = ["baseline", "regularized", "popularity", "item_knn", "ease", "factorization"]


class Marts:
    def __init__(self, table, method, top_n, is_compared=False, fold_count=None):
        self.table, self.method, self.top_n, self.is_compared = table, method, top_n, is_compared
        self.fit = Fit(method, table.train, table, table.test)
        self.known = {
            pair: (rating, split)
            for split, ratings in [("train", table.train), ("test", table.test)]
            for pair, rating in ratings.items()
        }
        self.fold_count = fold_count or 5
        self.parts = [(None, table.train, table.test)] if table.test else []
        if not table.test:
            self.parts = list(folds(table.train, self.fold_count))
        self.split = "test" if table.test else "cross_validation"

    def rated(self, value):
        """Clicks have none of what comes from ratings."""
        return None if self.table.is_implicit else value

    def scale(self):
        return {"scale_low": self.rated(self.fit.low), "scale_high": self.rated(self.fit.high)}

    def ratings(self):
        return [
            {"user_id": u, "item_id": i, "rating": r, "split": s, "rated_at": self.table.time(s)}
            for (u, i), (r, s) in self.known.items()
        ]

    def global_mean(self):
        mean = {"global_mean": self.rated(self.fit.mean), "rating_count": len(self.table.train)}
        return [mean | self.scale()]

    def _bias(self, rated, bias):
        mean = fmean(rated.values()) if rated else None
        return {
            "rating_count": len(rated),
            "mean_rating": self.rated(mean),
            "bias": self.rated(bias),
            "raw_bias": self.rated(mean - self.fit.mean if rated else None),
        }

    def user_bias(self):
        return [
            {"user_id": user, "test_count": sum(u == user for u, _ in self.table.test)}
            | self._bias(self.fit.of_user[user], self.fit.user_bias[user])
            for user in self.table.users
        ]

    def item_bias(self):
        return [
            {
                "item_id": item,
                "title": self.table.titles.get(item),
                "has_enough_ratings": len(self.fit.of_item[item]) >= self.fit.floor,
                "is_eligible": item in (self.table.eligible or self.table.items),
            }
            | self._bias(self.fit.of_item[item], self.fit.item_bias[item])
            for item in self.table.items
        ]

    def _prediction(self, user, item):
        prediction = None if self.table.is_implicit else self.fit.predict(user, item)
        return {
            "user_id": user,
            "item_id": item,
            "title": self.table.titles.get(item),
            "prediction": prediction,
            "prediction_capped": None if prediction is None else self.fit.cap(prediction),
        }

    def prediction_grid(self):
        fit = self.fit
        return [
            self._prediction(user, item)
            | dict(zip(["rating", "split"], self.known.get((user, item), [None] * 2), strict=True))
            | {
                "global_mean": fit.mean,
                "user_bias": fit.user_bias[user],
                "item_bias": fit.item_bias[item],
                "neighbor_term": fit.term(user, item),
                "is_fallback": not (fit.of_user[user] and fit.of_item[item]),
            }
            for user in self.rated(fit.users) or []
            for item in fit.items
        ]

    def recommendations(self):
        fit, found = self.fit, []
        for user in fit.users:
            picks = fit.top(user, self.top_n, self.table.test, self.table.eligible)
            for rank, (item, score) in enumerate(picks.items(), 1):
                row = self._prediction(user, item) | {"rank": rank, "list_score": score}
                reason, liked = fit.reason(user, item, score)
                row["reason"] = (
                    f"{reason} {self.table.titles.get(liked, liked)}" if liked else reason
                )
                row["is_poor_pick"] = not fit.is_implicit and (
                    fit.is_low(row["prediction"])
                    or round(row["prediction"] - fit.mean - fit.user_bias[user], 9) < 0
                )
                found.append(row)
        return found

    def item_neighbors(self):
        fit, titles = self.fit, self.table.titles
        if not fit.is_personal:
            if not self.is_compared:
                return []
            fit = Fit("item_knn", self.table.train, self.table)
        return [
            {
                "item_id": item,
                "rank": rank,
                "neighbor_id": other,
                "shared_count": len(fit.shared(item, other)),
                "strength": strength,
                "similarity": fit.similarity(item, other) if fit.ranker == "item_knn" else None,
                "title": titles.get(item),
                "neighbor_title": titles.get(other),
            }
            for item in fit.items
            for rank, (other, strength) in enumerate(fit.neighbors(item).items(), 1)
        ]

    def _scored(self, has_folds):
        """Yield (method, split, fold, pair, rating, fit) for each prediction that is scored."""
        table = self.table
        names = [m for m in METHODS if m not in PREDICTOR] if self.is_compared else [self.method]
        for method in dict.fromkeys(["global_mean", "baseline", *names]) if self.rated(1) else []:
            whole = Fit(method, table.train, table)
            for pair, rating in table.train.items():
                yield method, "train", None, pair, rating, whole
                if method in ("global_mean", "baseline") and len(table.train) > 1:
                    others = {other: r for other, r in table.train.items() if other != pair}
                    refit = Fit(method, others, table, scale=(whole.low, whole.high))
                    yield method, "leave_one_out", None, pair, rating, refit
            for fold, train, held_out in self.parts if table.test or has_folds else []:
                fit = Fit(method, train, table) if fold else whole
                for pair, rating in held_out.items():
                    yield method, self.split, fold, pair, rating, fit

    def errors(self, has_folds):
        """Return rmse and held_out_predictions."""
        held_out, misses, uncapped, cold = [], {}, {}, {}
        for method, split, fold, (user, item), rating, fit in self._scored(has_folds):
            prediction, key = fit.predict(user, item), (split, method)
            misses.setdefault(key, []).append(fit.cap(prediction) - rating)
            uncapped.setdefault(key, []).append(prediction - rating)
            cold[key] = cold.get(key, 0) + (not (fit.of_user[user] and fit.of_item[item]))
            if split != "train":
                held_out.append(
                    {"method": method, "split": split, "fold": fold, "user_id": user}
                    | {"item_id": item, "rating": rating, "prediction": prediction}
                    | {"prediction_capped": fit.cap(prediction)}
                )
        found = []
        for (split, method), errors in misses.items():
            rivals = [name for part, name in misses if part == split]
            best = min(rivals, key=lambda name: round(rmse(misses[split, name]), 9))
            of_mean = misses[split, "global_mean"]
            found.append(
                {"method": method, "split": split, "rating_count": len(errors)}
                | {"rmse": rmse(errors), "mse": rmse(errors) ** 2, "mae": fmean(map(abs, errors))}
                | {"rmse_uncapped": rmse(uncapped[split, method]), "best_method": best}
                | {"error_ratio": rmse(of_mean) / rmse(errors) if rmse(errors) > 1e-9 else None}
                | {"standard_error": paired_standard_error(errors, misses[split, best])}
                | {"standard_error_vs_mean": paired_standard_error(errors, of_mean)}
                | {"cold_count": cold[split, method]}
            )
        return found, held_out

    def ranking_quality(self):
        names = [m for m in METHODS if m not in RANKER] if self.is_compared else [self.method]
        judged = {}
        for method in names if self.is_compared or self.table.is_implicit else []:
            for _, train, held_out in self.parts:
                fit = Fit(method, train, self.table, held_out)
                users = list(fit.judge(held_out, self.top_n))
                share = len({item for _, picks, *_ in users for item in picks}) / len(fit.items)
                for user, _, *figures in users:
                    judged.setdefault(method, []).append((user, fit.of_user[user], *figures, share))
        found = []
        for method, rows in judged.items():
            users, rated, ndcg, hits, recall, coverage = zip(*rows, strict=True)
            best = max(judged, key=lambda name: round(fmean(row[2] for row in judged[name]), 9))
            gaps = [ours - theirs[2] for ours, theirs in zip(ndcg, judged[best], strict=True)]
            cold = {user for user, known in zip(users, rated, strict=True) if not known}
            found.append(
                {"method": method, "split": self.split, "user_count": len(set(users))}
                | {"ndcg": fmean(ndcg), "precision": fmean(hits) / self.top_n}
                | {"recall": fmean(recall), "coverage": fmean(coverage), "best_method": best}
                | {"cold_user_count": len(cold)}
                | {"standard_error": stdev(gaps) / sqrt(len(gaps)) if gaps[1:] else None}
            )
        return found

    def datasets(self, has_folds):
        table, fit, method = self.table, self.fit, self.method
        damped = (
            fit if method != "baseline" or not self.is_compared else Fit("ease", table.train, table)
        )
        numbers = [fold for fold, *_ in self.parts if fold and has_folds]
        return [
            {"train_source": "train", "test_source": "test" if table.has_test_file else None}
            | {"user_count": len(table.users), "item_count": len(table.items)}
            | {"train_count": len(table.train), "test_count": len(table.test)}
            | {"gap_count": len(table.users) * len(table.items) - len(self.known)}
            | {"merged_count": table.merged_count, "is_scale_declared": bool(table.scale)}
            | {"method": method, "is_compared": self.is_compared, "top_n": self.top_n}
            | {"min_ratings": fit.floor, "format_version": 2, "is_implicit": table.is_implicit}
            | dict(zip(["user_damping", "item_damping"], damped.damping, strict=True))
            | {"scored_as": fit.predictor if self.is_compared else method}
            | {"ranked_as": fit.ranker if self.is_compared else method}
            | {"term_label": TERMS.get(method), "is_personal": fit.is_personal}
            | {"test_after": table.test_after, "fold_count": self.fold_count}
            | {"folds_scored": max(numbers, default=0)}
            | {"eligible_count": table.eligible and len(table.eligible)}
            | self.scale()
        ]

    def model_limits(self):
        fit = self.fit
        sums = [fit.additive(user, item) for user in fit.users for item in fit.items]
        firsts = [row for row in self.recommendations() if row["rank"] == 1]
        row = {
            "above_scale_count": self.rated(sum(total > fit.high + 1e-9 for total in sums)),
            "below_scale_count": self.rated(sum(total < fit.low - 1e-9 for total in sums)),
            "users_with_a_pick": len(firsts),
            "first_pick_count": len({pick["item_id"] for pick in firsts}),
            "poor_pick_count": sum(pick["is_poor_pick"] for pick in firsts),
            "thin_below": 5,
        }
        for side, ids, rated in [
            ("user", fit.users, fit.of_user),
            ("item", fit.items, fit.of_item),
        ]:
            row[f"thin_{side}_count"] = sum(len(rated[one]) < 5 for one in ids)
            row[f"cold_{side}_count"] = sum(not rated[one] for one in ids)
        return [row]
