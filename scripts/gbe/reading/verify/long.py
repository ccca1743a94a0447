"""Tests a long reading. What an option states, or a plain header, is not doubted."""

from collections import Counter, defaultdict
from itertools import combinations
from math import comb, isclose, prod
from shlex import quote
from statistics import fmean

from gbe.errors import GbeError
from gbe.reading.columns import EVIDENCE, GLANCE, SCALE_TOPS, Column
from gbe.reading.find.table import Table
from gbe.reading.hints import SUMMARY_LABEL, Hint, words
from gbe.reading.options import Options
from gbe.reading.propose.long import DISTINCT_PAIRS, KEY_SHARE, NAME_THEM, is_sorted
from gbe.reading.propose.plans import LongPlan, listed
from gbe.reading.verify.lines import is_near
from gbe.reading.verify.values import refuse_orders, refuse_words
from gbe.words import some

IMPLICIT = "If its rows are clicks, plays or purchases, add --implicit."
PAIRED_COLUMNS = 8
# Where chance would repeat this many pairs, it hardly ever repeats none.
CHANCE_REPEATS = 5


def verify_long(table: Table, plan: LongPlan, columns: list[Column], options: Options) -> None:
    name, rating = table.source.name, plan.rating
    if doubt := _doubt_ids(table, plan, options):
        raise GbeError(f"{name}: {doubt}.", likely_roles(columns))
    if options.implicit:
        return
    if not rating:
        for column in plan.spare:
            refuse_words(table, column.texts, IMPLICIT)
        raise GbeError(f"{name} has no ratings column.", IMPLICIT, NAME_THEM)
    if rating.is_text:
        refuse_words(table, rating.texts)
    if not options.rating and (doubt := _doubt_rating(table, plan, rating, options)):
        advice = f"Say which column holds the ratings, as in --rating {rating.option}."
        raise GbeError(f"{name}: {doubt}.", advice, IMPLICIT)
    if label := _summary(plan, rating, {*options.keep, *options.ignore}):
        advice = f"Say which with --ignore {quote(label)} or --keep {quote(label)}."
        raise GbeError(f"{name}: '{label}' seems to sum up the other rows.", advice)
    users = defaultdict[str, Counter[float]](Counter)
    for place, user in enumerate(plan.user.columns[0].cells):
        users[user][rating.number(place) or 0] += 1
    refuse_orders(table, list(users.values()), options)


def key_pairs(columns: list[Column]) -> list[tuple[Column, Column]]:
    """Find the pairs of columns that each repeat, and together tell the rows apart."""
    ids = [c for c in columns if c.is_full and c.repeats and not c.has_dates][:PAIRED_COLUMNS]
    return [(a, b) for a, b in combinations(ids, 2) if a.pair_share(b) >= KEY_SHARE]


def likely_roles(columns: list[Column]) -> str:
    pairs = sorted(key_pairs(columns), key=lambda pair: Hint.USER not in (c.hint for c in pair))
    for pair in pairs:
        user, item = sorted(pair, key=lambda c: (c.hint is not Hint.USER, c.hint is Hint.ITEM))
        if rest := [c for c in columns[::-1] if 0 < c.top <= SCALE_TOPS[-1] and c not in pair]:
            rating = min(rest, key=lambda column: (column.hint is not Hint.RATING, column.top))
            return (
                f"Perhaps it is --user {user.option} --item {item.option} --rating {rating.option}"
                ", or the first two the other way round. For a grid, add --layout wide."
            )
    return f"{NAME_THEM} {listed(columns)}"


def _doubt_ids(table: Table, plan: LongPlan, options: Options) -> str | None:
    user, item = plan.user.address or plan.user.columns[0], plan.item
    guessed = [column for column in (user, item) if column in plan.guessed]
    # In a sample of a sparse table, ids may well be unique.
    must_repeat = len(table.rows) >= EVIDENCE and (plan.spare or not table.is_sample)
    if not options.user and (user.hint is not Hint.USER or guessed):
        if user.is_unique and must_repeat:
            return f"{user} has one rating for each user, so it may not hold the users"
        if user.is_fixed_by(item):
            return f"{item} always tells {user}, so that may not hold the users"
    if item in guessed and item.hint is not Hint.ID:
        is_coarse = user.pair_share(item) < DISTINCT_PAIRS and not options.implicit
        if item.is_fixed_by(user) or (must_repeat and (is_coarse or item.is_unique)):
            return f"{item} may not hold the items"
    if options.layout or not guessed:
        return None
    last = max(column.index for column in (user, item, plan.rating or item))
    for rival in plan.spare if guessed[0].hint is not Hint.ID else []:
        if rival.index < last and rival.repeats and (len(guessed) > 1 or not _is_fact(rival, plan)):
            return f"{guessed[-1]} and {rival} may each hold users or items"
    is_unnamed = len(guessed) == 2 and plan.rating in plan.guessed
    could_be_grid = is_unnamed and item.is_small and (user.is_small or not user.repeats)
    if could_be_grid and not _is_plainly_list(table, plan):
        return "it may be a list of ratings (--layout long), or a grid of three items"
    return None


def _is_plainly_list(table: Table, plan: LongPlan) -> bool:
    """A grid repeats pairs of ratings by chance, is not sorted by them, and has no epochs."""
    user, item = plan.user.columns[0], plan.item
    twins = (sum(comb(count, 2) for count in c.counts.values()) for c in (user, item))
    is_sure = prod(twins) > CHANCE_REPEATS * comb(len(table.rows), 2)
    if is_sorted(plan) or (is_sure and user.pair_share(item) >= KEY_SHARE):
        return True
    if table.header:
        return bool(plan.time and plan.time.has_epochs)
    if user.is_small:
        return (user.is_grouped and user.repeats and user.is_rising) or bool(plan.time)
    return (user.is_grouped and user.repeats) or item.is_grouped or bool(plan.time)


def _doubt_rating(table: Table, plan: LongPlan, rating: Column, options: Options) -> str | None:
    is_guessed = rating in plan.guessed
    is_count = rating.hint is Hint.COUNT or (is_guessed and rating.top > SCALE_TOPS[-1])
    if is_count and not options.scale:
        return f"{rating} seems to hold counts or ids"
    is_fact = len(rating.numbers) > 1 and _is_fact(rating, plan)
    if is_guessed and is_fact and table.header:
        return f"{rating} is the same for each user or item, so it may hold no ratings"
    rivals = [
        str(column)
        for column in plan.spare
        if column.hint is Hint.RATING or (is_guessed and table.header and not column.hint)
        if column.is_numeric and not _is_fact(column, plan)
    ]
    if rivals and (is_fact or words(rating.header) != ["rating"]):
        return f"it has several ratings: {some([str(rating), *rivals])}"
    return None


def _is_fact(column: Column, plan: LongPlan) -> bool:
    return column.is_fixed_by(plan.item) or column.is_fixed_by(plan.user.columns[0])


def _summary(plan: LongPlan, rating: Column, settled: set[str]) -> str | None:
    """Find a value that no rating has: under a summary's label, or a total under two new ids."""
    user, item = plan.user.columns[0], plan.item
    if not 0 < len(rating.numbers) < GLANCE:
        return None
    for column, other in [(user, item), (item, user)]:
        for label in filter(SUMMARY_LABEL.fullmatch, column.texts.keys() - settled):
            places = [n for n, cell in enumerate(column.cells) if cell == label]
            own = Counter(rating.cells[n] for n in places if other.counts[other.cells[n]] > 1)
            if any(rating.counts[cell] == count for cell, count in own.items() if cell):
                return label
    ids, value = {user.cells[-1], item.cells[-1]}, rating.number(-1) or 0
    is_new = max(user.counts[user.cells[-1]], item.counts[item.cells[-1]]) == 1
    is_mean = value % 1 and is_near(round(value, 1), fmean(rating.numbers.elements()))
    is_sum = len(rating.cells) > EVIDENCE and isclose(2 * value, sum(rating.numbers.elements()))
    is_total = rating.numbers[value] == 1 and (is_mean or is_sum)
    is_settled = ids & settled or any(map(SUMMARY_LABEL.fullmatch, ids))
    label = user.cells[-1] or item.cells[-1]
    return label if is_new and is_total and user.repeats and not is_settled else None
