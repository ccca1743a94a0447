"""Sums up one data set in a few labelled lines."""

import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from gbe.store.database import Connection, Record, query
from gbe.summary.scores import Scores, read_scores
from gbe.summary.sentences import closing, gap_to_best, verdict
from gbe.words import counted, item_name, shortened, signed

Line = tuple[str, str]
EXAMPLES = 3
LONGEST_NAME = 120
LIST_MEASURES = ("ndcg", "precision", "recall", "coverage")
COMPARISON_KEY = "± is a standard error. Methods that predict or list alike are scored once."


class Comparison(NamedTuple):
    heads: list[str]
    rows: list[list[str]]


@dataclass(frozen=True)
class Summary:
    """Plain text, which holds users' names as they are: whoever shows it must escape it."""

    heading: str
    counts: list[Line]
    lines: list[Line]
    comparison: Comparison | None
    closing: list[str]

    def html(self) -> str:
        # Look-ups import this package, and should not wait for Jinja.
        from gbe.summary.markup import templates

        return templates("gbe.summary").get_template("summary.html").render(summary=self)


def summarize(connection: Connection, dataset: Record) -> Summary:
    scores = read_scores(connection, dataset)
    name = dataset["dataset"]
    items = query(connection, "summary/extremes", dataset=name, count=EXAMPLES)
    picks = query(connection, "summary/first_picks", dataset=name, count=EXAMPLES)
    if dataset["is_implicit"]:
        popular = [f"{_item(item)} ({counted(item['rating_count'], 'user')})" for item in items]
        lines = [("Popular", ", ".join(popular[:EXAMPLES])), ("Lists", verdict(scores))]
    else:
        [overall] = query(connection, "summary/overall", dataset=name)
        mean = ("Mean", f"{overall['global_mean']:.2f}")
        lines = [mean, *_extremes(items), ("Error", verdict(scores))]
    comparison = _comparison(scores) if dataset["is_compared"] else None
    return Summary(
        heading=f"{name}, by {dataset['method']}",
        counts=_counts(dataset),
        lines=lines + [("Suggests", _suggestion(pick)) for pick in picks],
        comparison=comparison,
        closing=([COMPARISON_KEY] if comparison and scores.errors else []) + closing(scores),
    )


def _counts(data: Record) -> list[Line]:
    noun = "user–item pair" if data["is_implicit"] else "rating"
    test = f" and {counted(data['test_count'], f'test {noun}')}" if data["test_count"] else ""
    sizes = [
        counted(data["train_count"], noun) + test,
        counted(data["user_count"], "user"),
        counted(data["item_count"], "item"),
    ]
    repeats = counted(data["merged_count"], "repeat")
    if data["is_implicit"]:
        lines = [("Counts", ", ".join([*sizes, f"{repeats} added up"]))]
    else:
        origin = "as declared" if data["is_scale_declared"] else "the lowest and highest rating"
        lines = [
            ("Counts", ", ".join([*sizes, counted(data["gap_count"], "gap"), f"{repeats} merged"])),
            ("Scale", f"{data['scale_low']:g} to {data['scale_high']:g} ({origin})"),
        ]
    if data["eligible_count"] is not None:
        lines.append(("Eligible", f"{counted(data['eligible_count'], 'item')} may be in a list"))
    return lines


def _extremes(items: list[Record]) -> list[Line]:
    if len(items) < 2:
        return []
    ranked = [f"{_item(item)} {signed(item['bias'])}" for item in items]
    half = (len(ranked) + 1) // 2
    return [("Best", ", ".join(ranked[:half])), ("Worst", ", ".join(reversed(ranked[half:])))]


def _suggestion(pick: Record) -> str:
    rating = "" if pick["prediction_capped"] is None else f"{pick['prediction_capped']:.2f}, "
    return f"{_name(pick['user_id'])}: {_item(pick)} ({rating}{_name(pick['reason'])})"


def _comparison(scores: Scores) -> Comparison | None:
    """Lay out all methods on the same held-out ratings. A dash stands where one was not scored."""
    errors = {
        method: [f"{row['rmse']:.4f}", gap_to_best(row)] for method, row in scores.errors.items()
    }
    lists = {
        method: [f"{row[measure]:.3f}" for measure in LIST_MEASURES]
        for method, row in scores.lists.items()
    }
    ndcg = f"nDCG@{scores.dataset['top_n']}"
    heads, rows = ["method"], [[method] for method in errors | lists]
    for names, cells in ((["RMSE", "gap to best"], errors), ([ndcg, *LIST_MEASURES[1:]], lists)):
        if cells:
            heads += names
            rows = [row + cells.get(row[0], ["–"] * len(names)) for row in rows]
    return Comparison(heads, rows) if rows else None


def _item(row: Record) -> str:
    return _name(item_name(row["item_id"], row["title"]))


def _name(text: str) -> str:
    """Close a right-to-left name with a left-to-right mark, or it would take in the next number."""
    name = shortened(text, LONGEST_NAME)
    is_mirrored = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return name + "\N{LEFT-TO-RIGHT MARK}" if is_mirrored else name
