"""Says in words how the model did on ratings that it had not seen."""

from gbe.store.database import Record
from gbe.summary.facts import Facts
from gbe.words import METHODS, counted

RIVALS = ["global_mean", "popularity", *METHODS]
# In order of preference as evidence.
SPLITS = {
    "test": "test file",
    "cross_validation": "5-fold cross-validation",
    "leave_one_out": "leave-one-out",
    "train": "training ratings",
}
# Below this, a standard error is itself too unsure to lean on.
ENOUGH_RATINGS = 20


def held_out(facts: Facts) -> dict[str, Record]:
    """Return each method's errors on the best held-out split that there is."""
    for split in list(SPLITS)[:-1]:
        if errors := {row["method"]: row for row in facts.errors if row["split"] == split}:
            return errors
    return {}


def verdict(facts: Facts) -> str:
    errors = held_out(facts)
    if not errors:
        return "There are too few ratings to tell whether the model beats guessing the mean."
    method = facts.dataset["method"]
    model, mean = errors.get(method, errors["baseline"]), errors["global_mean"]
    subject = "The model" if method in errors else "The plain baseline"
    evidence = (
        f"RMSE {model['rmse']:.3f} against {mean['rmse']:.3f} on "
        f"{counted(model['rating_count'], 'unseen rating')}, {SPLITS[model['split']]}"
    )
    gain = mean["rmse"] - model["rmse"]
    is_clear = (
        model["rating_count"] >= ENOUGH_RATINGS and abs(gain) > 2 * model["standard_error_vs_mean"]
    )
    if gain > 1e-9:
        share = gain / mean["rmse"]
        amount = f"{share:.0%} less error" if share >= 0.01 else "under 1% less error"
        if is_clear:
            sentence = f"{subject} beats guessing the mean, with {amount} ({evidence})."
        else:
            sentence = (
                f"{subject} has {amount} than guessing the mean, but there are too few ratings "
                f"to tell that from chance ({evidence})."
            )
    else:
        doubt = "" if is_clear or gain > -1e-9 else ", though there are too few ratings to be sure"
        sentence = f"{subject} does not beat guessing the mean{doubt} ({evidence})."
    if method not in errors:
        sentence += f" To score {method} itself, give a test file or use `gbe compare`."
    return sentence


def comparison(facts: Facts) -> tuple[list[str], list[list[str]]]:
    """Lay out all methods on the same held-out ratings, as column heads and rows of text."""
    errors = held_out(facts)
    ranking = {row["method"]: row for row in facts.ranking}
    measures = ["ndcg", "precision", "recall", "coverage"]
    rows = []
    for method in RIVALS:
        error, lists = errors.get(method), ranking.get(method)
        if not error and not lists:
            continue
        rmse, gap = "–", "–"
        if error:
            rmse, gap = f"{error['rmse']:.4f}", "best"
            if error["best_method"] != method:
                behind = error["rmse"] - errors[error["best_method"]]["rmse"]
                gap = f"+{abs(behind):.4f} ± {error['standard_error'] or 0:.4f}"
        rows.append([method, rmse, gap, *(f"{lists[m]:.3f}" if lists else "–" for m in measures)])
    ndcg = f"nDCG@{facts.dataset['top_n']}"
    return ["method", "RMSE", "gap to best", ndcg, *measures[1:]], rows
