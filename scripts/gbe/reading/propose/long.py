"""Recognises a table with one row for each rating, and gives its columns their roles."""

from gbe.errors import GbeError
from gbe.reading.columns import SMALL_SCALE, Column, scale_top
from gbe.reading.find.table import Table
from gbe.reading.hints import FACTS, PEOPLE, Hint, words
from gbe.reading.options import Options
from gbe.reading.propose.labels import find_time, name_parts
from gbe.reading.propose.plans import Labels, LongPlan, pick_column

NAME_THEM = "Name the columns with --user, --item and --rating, or add --layout wide for a grid."
VALUES = (Hint.RATING, Hint.COUNT)

# In a long table most pairs are distinct. Columns that tell the rows apart have hardly a repeat.
DISTINCT_PAIRS = 0.6
KEY_SHARE = 0.98


def propose_long(table: Table, columns: list[Column], options: Options) -> LongPlan | None:
    """Return None if the table is a grid."""
    if options.layout == "wide" or options.items_in_rows:
        return None
    roles = _named_roles(table, columns, options)
    parts = name_parts(columns)
    spare = [c for c in columns if c not in [*roles.values(), *parts] and _may_serve(c)]
    ids_needed = [role for role in ("user", "item") if role not in roles]
    if len(spare) > len(ids_needed) + ("rating" not in roles and not options.implicit):
        spare = [c for c in spare if not (table.header and c is columns[0] and _is_serial(c))]
    name = _name_beside(roles.get("user"), spare, len(ids_needed))
    spare = [column for column in spare if column is not name]

    taken = list(roles.values())
    may_guess = not (options.implicit and table.header and sum(map(_may_serve, columns)) > 3)
    if (
        may_guess
        and "rating" not in roles
        and (rating := _likely_rating(spare, roles, len(ids_needed)))
    ):
        roles["rating"] = rating
        spare.remove(rating)
    is_stated = options.layout == "long" or options.rating or (options.user and options.item)
    if len(spare) < len(ids_needed):
        if is_stated:
            raise GbeError(f"{table.source.name}: not all columns are clear.", NAME_THEM)
        return None
    for role in ids_needed:
        roles[role] = next((c for c in spare if c.hint is Hint.ID and taken), spare[0])
        spare.remove(roles[role])

    user = roles["user"]
    labels = Labels([user])
    if not options.user and (user in parts or (user.has_addresses and (parts or name))):
        labels = Labels(parts or [name or user], user if user.has_addresses else None)
    unused = [column for column in columns if column not in roles.values()]
    guessed = [column for column in roles.values() if column not in taken]
    time = roles.get("time") or find_time(unused)
    spare = [column for column in spare if column is not time]
    plan = LongPlan(labels, roles["item"], roles.get("rating"), time, guessed, spare)
    return plan if is_stated or _has_long_shape(table, plan, options) else None


def _named_roles(table: Table, columns: list[Column], options: Options) -> dict[str, Column]:
    """Give out the roles that an option or a header names, or that the cells make plain."""
    roles: dict[str, Column] = {}
    for role in ("user", "item", "rating", "time"):
        if wanted := getattr(options, role):
            column = pick_column(table, columns, wanted, f"--{role}")
            if column in roles.values():
                raise GbeError(f"{table.source.name}: {column} cannot have two roles.", NAME_THEM)
            roles[role] = column
    for role, hints in [
        ("user", PEOPLE[:1]),
        ("item", (Hint.ITEM,)),
        ("user", PEOPLE),
        ("rating", VALUES),
    ]:
        free = [column for column in columns if column not in roles.values()]
        matches = [
            column
            for column in free
            if column.hint in hints and (column.counts or role == "rating")
        ]
        matches = matches or [c for c in free if c.is_text and c.kind is hints[0]]
        if matches and role not in roles:
            roles[role] = max(matches, key=_plainness)
    return roles


def _plainness(column: Column) -> tuple[bool, ...]:
    parts = words(column.header)
    if column.hint in VALUES:
        return column.is_numeric, column.hint is Hint.RATING, parts == ["rating"]
    # An id tells people and films apart more surely than a name does.
    return column.is_mostly_filled, "id" in parts, column.has_addresses


def _may_serve(column: Column) -> bool:
    is_other = column.hint in (*FACTS, Hint.SUMMARY, Hint.TIME)
    return not is_other and not column.has_dates and bool(column.numbers or column.texts)


def _is_serial(column: Column) -> bool:
    is_key = column.hint is Hint.ID and column.is_unique
    return not column.header or column.is_row_number or is_key


def _name_beside(user: Column | None, spare: list[Column], ids_needed: int) -> Column | None:
    """Find a column that only names the user again, as a name beside an address does."""
    names = [c for c in spare if c.is_text and c.hint in PEOPLE and len(spare) > ids_needed]
    return next((c for c in names if user and (user.has_addresses or c.is_fixed_by(user))), None)


def _likely_rating(spare: list[Column], roles: dict[str, Column], ids_needed: int) -> Column | None:
    """The rating follows the two ids. A number that they tell, as an age, comes last."""
    if len(spare) <= ids_needed or (spare[ids_needed].has_epochs and len(spare) == ids_needed + 1):
        return None
    ids, rest = [*roles.values(), *spare[:ids_needed]], spare[ids_needed:]
    rest.sort(key=lambda column: any(map(column.is_fixed_by, ids)))
    numeric = (
        c for c in rest + spare[:ids_needed] * bool(roles) if c.is_numeric and not c.has_epochs
    )
    return next((column for column in numeric if column.hint is not Hint.ID), None)


def _has_long_shape(table: Table, plan: LongPlan, options: Options) -> bool:
    """Judge by the contents: two ids whose pairs hardly repeat, and one column of numbers."""
    user, item, rating = plan.user.columns[0], plan.item, plan.rating
    more_numbers = [column for column in plan.spare if column.is_numeric]
    is_item = item.is_text or item.hint in (Hint.ITEM, Hint.ID)
    if (
        user not in plan.guessed
        and item.hint is Hint.ITEM
        and not (user.is_unique and more_numbers)
    ):
        return not (user.is_unique and user.hint is Hint.NAME and rating in plan.guessed)
    if not rating and more_numbers and not (options.implicit and user.hint and is_item):
        return False
    if not rating:
        are_words = plan.spare and not user.counts.keys().isdisjoint(item.counts)
        return not user.is_unique and not are_words and item.is_mostly_filled

    is_headed = rating.hint in VALUES
    ids_repeat = user.repeats and item.repeats
    if user.pair_share(item) < DISTINCT_PAIRS:
        return ids_repeat and ((is_headed and is_item) or (options.implicit and not more_numbers))
    if len(more_numbers) > (not table.header) and not (ids_repeat and is_item):
        return False
    if any(not column.is_text and not column.is_full for column in (user, item)):
        return False
    if table.header and user.distinct_share == 1 and not (is_headed and user.hint):
        return False
    if table.header and not is_headed and rating.index < max(user.index, item.index):
        return False
    if is_headed or is_item or item.top > max(scale_top(rating.top), SMALL_SCALE):
        return True
    # The second column holds small numbers: item ids, or the ratings of a grid's first item.
    if not table.header and (user.is_grouped or item.is_grouped):
        return True
    return user.pair_share(item) >= KEY_SHARE and (
        user.distinct_share <= DISTINCT_PAIRS or item.is_grouped
    )
