"""Says in words how the methods did on what they had not seen."""

from gbe.registry import method_for_clicks
from gbe.store.database import Record
from gbe.summary.scores import MEAN, TIE, Scores, is_clear
from gbe.words import counted, signed

# With fewer ratings than this, a personal list has too little to learn from to be worth advising.
ENOUGH_FOR_TASTES = 1_000
# Above this share of held-out ratings with a new user or item, the error says little of the method.
MANY_COLD = 0.1


def verdict(scores: Scores) -> str:
    """Judge the run's own method."""
    if scores.dataset["is_implicit"]:
        return _list_verdict(scores)
    return _error_verdict(scores) + _cold_note(scores)


def closing(scores: Scores) -> list[str]:
    """Name the winners of a comparison. After any other run, say what would improve the lists."""
    data = scores.dataset
    if data["is_compared"]:
        leads = [
            _lead(scores.errors, "predicts best", "rating_count"),
            _lead(scores.lists, "makes the best lists", "user_count"),
        ]
        return [f"Of the methods compared, {'; '.join(filter(None, leads))}."] if any(leads) else []
    if data["is_personal"] or data["train_count"] < ENOUGH_FOR_TASTES:
        return []
    return [
        "The lists are the same for everyone, but for the items that a user already knows. "
        f"For personal ones, try --method {method_for_clicks()}."
    ]


def method_name(method: str) -> str:
    return "guessing the mean" if method == MEAN else method


def gap_to_best(row: Record) -> str:
    """Write a method's distance from the best one, with its standard error."""
    if row["is_best"]:
        return "best"
    gap = signed(row["gap"], 4)
    return gap if row.get("standard_error") is None else f"{gap} ± {row['standard_error']:.4f}"


def _error_verdict(scores: Scores) -> str:
    if not scores.errors:
        if scores.errors_by_split.keys() - {"train"}:
            method = scores.dataset["method"]
            return f"This run did not score {method} on unseen ratings. A comparison does."
        return "There are too few ratings to tell whether the model beats guessing the mean."
    model, mean = scores.errors[scores.dataset["scored_as"]], scores.errors[MEAN]
    evidence = (
        f"RMSE {model['rmse']:.3f} against {mean['rmse']:.3f} on "
        f"{counted(model['rating_count'], 'unseen rating')}, {scores.evidence(model['split'])}"
    )
    gain = mean["rmse"] - model["rmse"]
    is_sure = is_clear(gain, model["standard_error_vs_mean"] or 0, model["rating_count"])
    if gain <= TIE:
        doubt = "" if is_sure or gain > -TIE else ", though there are too few ratings to be sure"
        return f"The model does not beat guessing the mean{doubt} ({evidence})."
    share = gain / mean["rmse"]
    amount = f"{share:.0%} less error" if share >= 0.01 else "under 1% less error"
    if is_sure:
        return f"The model beats guessing the mean, with {amount} ({evidence})."
    return (
        f"The model has {amount} than guessing the mean, but there are too few ratings "
        f"to tell that from chance ({evidence})."
    )


def _cold_note(scores: Scores) -> str:
    model = scores.errors.get(scores.dataset["scored_as"], {})
    cold = model.get("cold_count")
    if not cold or (share := cold / model["rating_count"]) <= MANY_COLD:
        return ""
    return f" Of those ratings, {cold:,} ({share:.0%}) had a user or item with no training rating."


def _list_verdict(scores: Scores) -> str:
    if not scores.lists:
        return "Too little was held out to tell how good the lists are."
    own, length = scores.lists[scores.dataset["ranked_as"]], scores.dataset["top_n"]
    return (
        f"A list of {length} finds {own['recall']:.0%} of a user's held-out items, on average "
        f"(nDCG@{length} {own['ndcg']:.3f} over {counted(own['user_count'], 'user')}, "
        f"{scores.evidence(own['split'])})."
    )


def _lead(standings: dict[str, Record], feat: str, count: str) -> str:
    """Say which method is best at one thing, and over which rivals its lead may be chance."""
    if len(standings) < 2:
        return ""
    best, *rivals = standings.values()
    tied = [row for row in rivals if abs(row["gap"]) <= TIE]
    behind = [row for row in rivals if row not in tied]
    if not behind:
        return f"no method {feat}, as all score the same"
    winner = f"{_names([best])} {feat}" + (f" (level with {_names(tied)})" if tied else "")
    if any(row.get("standard_error") is None for row in behind):
        return f"{winner}, though these results cannot tell whether that is chance"
    close = [row for row in behind if not is_clear(row["gap"], row["standard_error"], row[count])]
    if close:
        return f"{winner}, though its lead over {_names(close)} may be chance"
    return f"{winner}, by more than chance"


def _names(rows: list[Record]) -> str:
    *others, last = (method_name(row["method"]) for row in rows)
    return f"{', '.join(others)} and {last}" if others else last
