"""Recognises a table with one row for each rating, and gives its columns their roles."""

from itertools import pairwise

from gbe.errors import GbeError
from gbe.reading.columns import Column, name_parts
from gbe.reading.headers import Hint, words
from gbe.reading.options import Options
from gbe.reading.plans import LongPlan
from gbe.reading.table import Table, pick_column
from gbe.words import some

NAME_THEM = "Name the columns with --user, --item and --rating, or add --layout wide for a grid."


def plan_long(table: Table, columns: list[Column], options: Options) -> LongPlan | None:
    """Return the plan, or None if the table is a grid."""
    is_declared = options.layout == "long" or bool(
        options.rating or (options.user and options.item)
    )
    roles = _named_roles(table, columns, options)
    is_named = {"user", "item", "rating"} <= roles.keys()
    parts = name_parts(columns)
    spare = [
        column
        for column in columns
        if column not in roles.values() and column not in parts and _may_serve(column)
    ]
    if len(spare) + len(roles.keys() - {"time"}) > 3:
        spare = [column for column in spare if not (table.header and column.is_row_number)]
        spare = [column for column in spare if not _is_alias(column, roles.get("user"))]
        spare = spare[:2] + [column for column in spare[2:] if not column.has_epoch_times]

    if "rating" not in roles and (rating := _likely_rating(spare, roles)):
        roles["rating"] = rating
        spare.remove(rating)
    for role in ("user", "item"):
        if role not in roles and spare:
            roles[role] = spare.pop(0)

    if not {"user", "item", "rating"} <= roles.keys():
        if is_declared:
            raise GbeError(f"{table.source.path}: not all columns are clear.", NAME_THEM)
        return None
    if not (is_declared or is_named or _has_long_shape(table, roles, spare)):
        return None

    unused = [column for column in columns if column not in roles.values()]
    timed = (c for c in unused if c.has_dates or (c.has_epoch_times and not c.hint))
    time = roles.get("time") or next(timed, None)
    user = parts if roles["user"] in parts and not options.user else [roles["user"]]
    left_out = [f"{c} (not needed)" for c in unused if c is not time and c not in user]
    return LongPlan(user, roles["item"], roles["rating"], time, left_out)


def _named_roles(table: Table, columns: list[Column], options: Options) -> dict[str, Column]:
    """Give out the roles that an option or a header names."""
    roles: dict[str, Column] = {}
    for role in ("user", "item", "rating", "time"):
        if wanted := getattr(options, role):
            column = pick_column(table, columns, wanted, f"--{role}")
            if column in roles.values():
                raise GbeError(f"{table.source.path}: {column} cannot have two roles.", NAME_THEM)
            roles[role] = column

    for role, hint in [
        ("user", Hint.USER),
        ("user", Hint.NAME),
        ("item", Hint.ITEM),
        ("rating", Hint.RATING),
        ("time", Hint.TIME),
    ]:
        matches = [c for c in columns if c.hint is hint and c not in roles.values()]
        if role == "rating" and len(matches) > 1:
            matches = [column for column in matches if not column.is_text] or matches
            matches = [
                column for column in matches if words(column.header) == ["rating"]
            ] or matches
            if len(matches) > 1 and roles.keys() >= {"user", "item"} and "rating" not in roles:
                names = some([column.header for column in matches])
                raise GbeError(f"{table.source.path} has several ratings: {names}.", NAME_THEM)
        if matches and role not in roles:
            # An id tells people and films apart more surely than a name does.
            roles[role] = max(matches, key=lambda column: "id" in words(column.header))
    return roles


def _may_serve(column: Column) -> bool:
    is_other = column.hint in (Hint.BACKGROUND, Hint.SUMMARY, Hint.TIME) or column.has_dates
    return not is_other and bool(column.numbers or column.texts)


def _is_alias(column: Column, user: Column | None) -> bool:
    """Whether a column only names the user again, as a name beside an address does."""
    if not user or column.hint not in (Hint.NAME, Hint.USER):
        return False
    return len(set(zip(user.cells, column.cells, strict=True))) == len(user.counts)


def _likely_rating(spare: list[Column], roles: dict[str, Column]) -> Column | None:
    """The rating follows the two ids, unless only another column has numbers that small."""
    ids_needed = len({"user", "item"} - roles.keys())
    numeric = [column for column in spare[ids_needed:] + spare[:ids_needed] if column.is_numeric]
    small = [column for column in numeric if column.numbers.most_common(1)[0][0] <= 100]
    return next(iter(small or numeric), None)


def _has_long_shape(table: Table, roles: dict[str, Column], spare: list[Column]) -> bool:
    """Judge by the contents: two ids whose pairs hardly repeat, and one column of numbers."""
    user, item, rating = roles["user"], roles["item"], roles["rating"]
    pairs = set(zip(user.cells, item.cells, strict=True))
    is_headed = rating.hint is Hint.RATING
    more_numbers = [column for column in spare if column.is_numeric]
    ids_repeat = max(user.distinct_share, item.distinct_share) <= 0.75
    if len(pairs) < 0.6 * len(table.rows):
        return is_headed and item.is_text and ids_repeat
    if len(more_numbers) > (0 if table.header else 1):
        if not ids_repeat or not (item.is_text or item.hint is Hint.ITEM):
            return False
        if not is_headed:
            names = some([str(column) for column in (rating, *more_numbers)])
            raise GbeError(f"{table.source.path} has several ratings: {names}.", NAME_THEM)
    if any(not column.is_text and not column.is_full for column in (user, item)):
        return False
    if table.header and not user.hint and user.is_unique and item.is_unique and len(pairs) > 2:
        return False
    if table.header and not is_headed and rating.index < max(user.index, item.index):
        return False
    # The sample of a large file that is sorted by item shows few items, and no user twice.
    if table.source.is_large and sum(a != b for a, b in pairwise(item.cells)) < len(pairs) / 10:
        return True
    if is_headed or item.is_text or item.hint is Hint.ITEM:
        return is_headed or not (user.is_unique and table.header)

    # The second column holds numbers: item ids, or the ratings of a grid's first item.
    top = 2 * max(max(rating.numbers, default=0), 5)
    if max(item.numbers, default=0) > top or any(c.has_epoch_times for c in table.columns()[3:]):
        return not (user.is_unique and table.header)
    if user.distinct_share > 0.7 or not user.is_full:
        return False
    if table.header and not user.hint and user.is_numeric and max(user.numbers) <= top:
        raise GbeError(
            f"{table.source.path} may list user, item and rating, or be a grid of three items.",
            "Say which with --layout long or --layout wide.",
        )
    return True
