"""Recognises a table with one row for each rating, and gives its columns their roles."""

from itertools import chain

from gbe.errors import GbeError
from gbe.reading.columns import LONG_ROWS, REPEATING, SMALL_SCALE, Column, scale_top
from gbe.reading.find.table import Table
from gbe.reading.hints import FACTS, PEOPLE, Hint, words
from gbe.reading.options import Options
from gbe.reading.propose.labels import find_time, name_parts
from gbe.reading.propose.plans import ROLES, Labels, LongPlan, pick_column

NAME_THEM = "Name the columns with --user, --item and --rating, or add --layout wide for a grid."
VALUES = (Hint.RATING, Hint.COUNT)
HEADED = [("user", (Hint.USER,)), ("item", (Hint.ITEM,)), ("user", PEOPLE), ("rating", VALUES)]

# In a long table most pairs are distinct. Columns that tell the rows apart have hardly a repeat.
DISTINCT_PAIRS = 0.6
KEY_SHARE = 0.98


def propose_long(table: Table, columns: list[Column], options: Options) -> LongPlan | None:
    """Return None if the table is a grid."""
    if options.layout == "wide" or options.items_in_rows:
        return None
    roles = _named_roles(table, columns, options)
    known, parts = list(roles.values()), name_parts(columns)
    unnamed = [role for role in ("user", "item") if role not in roles]
    spare = [column for column in columns if column not in known + parts and _may_serve(column)]
    wanted = len(unnamed) + ("rating" not in roles and not options.implicit)
    if table.header and len(spare) > wanted and spare[0] is columns[0]:
        spare = spare[_is_serial(spare, known) :]
    alias = [c for c in spare if len(spare) > len(unnamed) and _is_alias(c, roles.get("user"))][:1]
    spare = [column for column in spare if column not in alias]

    # Among the many numbers of a log, none is taken for a count unless its header says so.
    is_log = options.implicit and table.header and sum(map(_may_serve, columns)) > len(ROLES)
    if "rating" not in roles and not is_log and (rating := _likely_rating(spare, known, unnamed)):
        roles["rating"] = rating
        spare.remove(rating)
    is_stated = options.layout == "long" or options.rating or (options.user and options.item)
    if len(spare) < len(unnamed):
        if is_stated:
            raise GbeError(f"{table.source.name}: not all columns are clear.", NAME_THEM)
        return None
    for role in unnamed:
        roles[role] = next((c for c in spare if c.hint is Hint.ID and known), spare[0])
        spare.remove(roles[role])

    user, name = roles["user"], [] if options.user else parts or alias
    address = user if name and user.has_addresses else None
    labels = Labels(name if address or user in name else [user], address)
    time = roles.get("time") or find_time([c for c in columns if c not in roles.values()])
    guessed = [column for column in roles.values() if column not in known]
    spare = [column for column in spare if column is not time]
    plan = LongPlan(labels, roles["item"], roles.get("rating"), time, guessed, spare)
    return plan if is_stated or _has_long_shape(table, plan, options) else None


def _named_roles(table: Table, columns: list[Column], options: Options) -> dict[str, Column]:
    """Give out the roles that an option or a header names, or that the cells make plain."""
    roles: dict[str, Column] = {}
    for role in (*ROLES, "time"):
        if wanted := getattr(options, role):
            column = pick_column(table, columns, wanted, f"--{role}")
            if column in roles.values():
                raise GbeError(f"{table.source.name}: {column} cannot have two roles.", NAME_THEM)
            roles[role] = column
    for role, hints in HEADED:
        free = [c for c in columns if c not in roles.values() and (c.counts or role == "rating")]
        matches = [column for column in free if column.hint in hints]
        matches = matches or [c for c in free if c.is_text and c.kind in hints]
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


def _is_serial(spare: list[Column], known: list[Column]) -> bool:
    """Whether the first only numbers the rows. Before small numbers, a key names a grid's rows."""
    first = spare[0]
    if first.texts and not known:
        return False
    if first.is_row_number or not first.is_unique:
        return first.is_row_number or not first.header
    return (not first.header or first.hint is Hint.ID) and bool(known or not spare[1].is_small)


def _is_alias(column: Column, user: Column | None) -> bool:
    """Whether a column only names the user again, as a name beside an address does."""
    if not (user and column.is_text):
        return False
    is_name = user.has_addresses and column.hint in PEOPLE
    return is_name or (column.is_fixed_by(user) and user.is_fixed_by(column))


def _likely_rating(spare: list[Column], known: list[Column], unnamed: list[str]) -> Column | None:
    """The rating follows the two ids. A number that they tell, such as an age, comes last."""
    ids, rest = spare[: len(unnamed)], [c for c in spare[len(unnamed) :] if not c.has_epochs]
    order = rest + ids if rest and known else rest
    numeric = [column for column in order if column.is_numeric and column.hint is not Hint.ID]
    varying = (c for c in numeric if c not in ids and not any(map(c.is_fixed_by, known + ids)))
    return next(chain(varying, numeric), None)


def _has_long_shape(table: Table, plan: LongPlan, options: Options) -> bool:
    """Judge by the contents: two ids whose pairs hardly repeat, and one column of numbers."""
    user, item, rating = plan.user.columns[0], plan.item, plan.rating
    more_numbers = [column for column in plan.spare if column.is_numeric]
    is_item = item.is_text or item.hint in (Hint.ITEM, Hint.ID)
    is_named = user not in plan.guessed and item.hint is Hint.ITEM
    if is_named and not user.is_unique:
        return True
    if is_named and not more_numbers:  # A grid may ask for a name and a favourite film.
        return user.hint is Hint.USER or rating not in plan.guessed
    if not rating:
        is_log = options.implicit and user.hint and is_item
        is_grid = more_numbers or (table.header and user.is_small and not (is_item or user.hint))
        are_words = plan.spare and not user.counts.keys().isdisjoint(item.counts)
        return not (user.is_unique or are_words or (is_grid and not is_log))

    is_headed = rating.hint is Hint.RATING or (rating.hint in VALUES and not user.is_unique)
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
    if user.pair_share(item) < KEY_SHARE:
        return is_sorted(plan) and user.repeats and not table.header
    is_grouped = user.is_grouped or (item.is_grouped and not user.is_unique)
    most_distinct = DISTINCT_PAIRS if table.header else REPEATING
    is_timed = plan.time and plan.time.has_epochs and not (table.header or user.is_unique)
    return bool(is_timed) or is_sorted(plan) or is_grouped or user.distinct_share <= most_distinct


def is_sorted(plan: LongPlan) -> bool:
    """Whether the rows are sorted by an id, and too many for that to be chance."""
    ids = (plan.user.columns[0], plan.item)
    return len(plan.item.cells) >= LONG_ROWS and any(c.is_grouped and c.repeats for c in ids)
