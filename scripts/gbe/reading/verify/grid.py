"""Tests a wide reading. What the contents prove to be no ratings is left out. The rest is asked."""

from collections import Counter
from operator import itemgetter
from shlex import quote

from gbe.errors import GbeError
from gbe.reading.columns import EVIDENCE, LONG_ROWS, REPEATING, Column
from gbe.reading.find.table import Table
from gbe.reading.hints import FACTS, MOST, NAMING, PEOPLE, SUMMARY_LABEL, Hint
from gbe.reading.options import Options
from gbe.reading.propose.plans import WidePlan, named
from gbe.reading.propose.questions import asked_items
from gbe.reading.verify.lines import Finding, judge
from gbe.reading.verify.long import IMPLICIT, key_pairs, likely_roles
from gbe.reading.verify.values import refuse_orders, refuse_words
from gbe.words import shortened, some

# Of a taller grid, this many rows at each end are judged, and any that is labelled as a summary.
JUDGED_ROWS = 1_000
SHOWN_DOUBTS = 8
# A long table has no more columns on a rating scale than this.
LONG_SMALL_COLUMNS = 2
FEWEST_WORDS = 3


def verify_grid(table: Table, plan: WidePlan, columns: list[Column], options: Options) -> None:
    name = table.source.name
    is_stated = options.layout or options.user or options.item or options.items_in_rows is not None
    rows, doubts = sift(table, plan, options)
    if len(columns[0].cells) > len(table.rows):
        columns = table.refreshed(columns)
    if not is_stated and columns and _looks_long(plan, columns):
        raise GbeError(f"{name} may have a row for each rating.", likely_roles(columns), IMPLICIT)
    _verify_values(table, plan, options)
    is_single = len(plan.rated) == 1 and len(rows) >= EVIDENCE
    if not is_stated and (is_single or all(c.hint in (Hint.RATING, *NAMING) for c in plan.rated)):
        raise GbeError(
            f"{name} needs a user, an item and a rating column.", likely_roles(columns), IMPLICIT
        )
    if doubts := dict(list(doubts.items())[:SHOWN_DOUBTS]):
        raise GbeError(
            f"{name}: {'; '.join(doubts.values())}.",
            "To leave out what is no rating: " + " ".join(f"--ignore {one}" for one in doubts),
            "To keep ratings: " + " ".join(f"--keep {one}" for one in doubts),
        )
    users = plan.rated if plan.items_in_rows else rows
    refuse_orders(table, [user.numbers for user in users], options)
    if not is_stated and not plan.items_in_rows and (sign := _sign_of_people(plan)):
        raise GbeError(
            f"{name}: {sign}, so the rows may be items and the columns people.",
            "Say which with --items-in-rows or --no-items-in-rows.",
        )


def sift(
    table: Table, plan: WidePlan, options: Options, is_test: bool = False
) -> tuple[list[Column], dict[str, str]]:
    """Leave out lines until no more are proven. Return the rows, and the doubts by their names.

    A test table keeps the columns that it has. Its rows are too sparse to be doubted.
    """
    if table.ignored_rows:
        table.rows = [r for r in table.rows if not table.ignores(r, plan.labels.spellings(r))]
    kept = {column.index for name in options.keep for column in named(plan.rated, name)}
    while True:
        if is_test or any(len(column.cells) > len(table.rows) for column in plan.rated):
            plan.rated = table.refreshed(plan.rated)
        rows = _row_lines(table, plan, plan.rated)
        across = {} if is_test else _judge_columns(table, plan, rows, options)
        across = {column: found for column, found in across.items() if column.index not in kept}
        if proven := {column: why for column, (why, is_proven) in across.items() if is_proven}:
            plan.unrated |= proven
            plan.rated = [column for column in plan.rated if column not in proven]
            continue
        sound = [column for column in plan.rated if column not in across]
        rows = _row_lines(table, plan, sound) if across else rows
        down = {
            row: finding
            for row, finding in judge(rows, dict(enumerate(sound)), options, are_rows=True).items()
            if plan.labels.spellings(table.rows[row.index]).isdisjoint(options.keep)
        }
        if not (gone := {row.index: why for row, (why, is_proven) in down.items() if is_proven}):
            break
        for index, why in gone.items():
            table.note(table.rows[index], why)
        table.rows = [row for index, row in enumerate(table.rows) if index not in gone]

    doubts = {column.option: f"{column} seems to be {why}" for column, (why, _) in across.items()}
    for line, (why, _) in down.items():
        row = table.rows[line.index]
        name = line.header or f"row {row.line}"
        doubts[quote(name)] = f"{table.place(row)}, '{shortened(name)}', seems to be {why}"
    return rows, doubts


def _row_lines(table: Table, plan: WidePlan, columns: list[Column]) -> list[Column]:
    pick = itemgetter(*(column.index for column in columns), 0, 0)
    lines = []
    for index, (line, cells) in enumerate(table.rows):
        label = plan.labels.text(cells) if plan.labels.columns else f"row {line}"
        if SUMMARY_LABEL.fullmatch(cells[0]):
            label = cells[0]
        if min(index, len(table.rows) - index) <= JUDGED_ROWS or SUMMARY_LABEL.fullmatch(label):
            lines.append(Column(index, label, pick(cells)[:-2], table.meanings))
    return lines


def _judge_columns(
    table: Table, plan: WidePlan, rows: list[Column], options: Options
) -> dict[Column, Finding]:
    """Beside odd lines, find a form's other questions and tick boxes, and columns with no name."""
    found = judge(plan.rated, {row.index: row for row in rows}, options, are_rows=False)
    rated = [column for column in plan.rated if column.numbers]
    if len(asked := asked_items(rated)) > MOST * len(rated):
        found = {c: Finding("another question", False) for c in rated if c not in asked} | found
    ticks = {column for column in rated if column.counts.keys() <= {"0", "1"}}
    rest = [column for column in rated if column not in ticks]
    if len(rest) > 1 and not options.implicit and not any(0 in c.numbers for c in rest):
        for column in ticks:
            is_proven = bool(options.words) or column in found
            if is_proven or column.counts.total() >= max(EVIDENCE, MOST * len(table.rows)):
                found[column] = Finding("a tick box", is_proven)
    nameless = [column for column in rated if table.header and not column.header]
    return dict.fromkeys(nameless, Finding("numbers with no name", False)) | found


def _verify_values(table: Table, plan: WidePlan, options: Options) -> None:
    """Stop if columns share a few words, and those fill more cells than the numbers do."""
    texts = [c for c in (*plan.rated, *plan.unrated) if c.is_text and not c.hint]
    spread = Counter(text for column in texts for text in column.texts)
    words = Counter[str]()
    for column in texts:
        if sum(count if spread[text] > 1 else -count for text, count in column.texts.items()) >= 0:
            words.update(column.texts)
    numbers = sum(column.numbers.total() for column in plan.rated)
    if not numbers:
        refuse_words(table, words)
        example = next((f" {c} holds '{shortened(next(iter(c.texts)))}'." for c in texts), "")
        raise GbeError(
            f"{table.source.name} has no ratings: no column holds numbers.{example}",
            f"A rating is a number, as in '5 - Superb', or a --word. {IMPLICIT}",
        )
    is_settled = options.scale and any(column.top > 1 for column in plan.rated)
    if words.total() > numbers and len(words) >= FEWEST_WORDS and not is_settled:
        refuse_words(table, words, "If the numbers are the ratings, add --scale LOW HIGH.")


def _looks_long(plan: WidePlan, columns: list[Column]) -> bool:
    """Whether the rows' names keep recurring, or two columns of ids tell the rows apart."""
    label = plan.labels.columns[0] if len(plan.labels.columns) == 1 else None
    most_distinct = REPEATING if len(plan.rated) == LONG_SMALL_COLUMNS else MOST
    if label and label.counts.total() >= LONG_ROWS and label.distinct_share <= most_distinct:
        return not plan.labels.address
    if any(column.header.lower() == "rating" for column in plan.rated[1:]):
        return True
    if (label and label.hint in PEOPLE) or len(columns[0].cells) < LONG_ROWS:
        return False
    has_few = sum(c.is_small for c in columns) <= LONG_SMALL_COLUMNS
    is_full = all(column.is_full for column in plan.rated)
    for first, second in key_pairs([column for column in columns if column.hint not in FACTS]):
        small_count = first.is_small + second.is_small
        is_sorted_list = is_full and first.is_grouped and second.index == 1
        if is_sorted_list or (small_count <= is_full and (has_few or not first.header)):
            return True
    return False


def _sign_of_people(plan: WidePlan) -> str | None:
    if not plan.labels.columns or plan.labels.columns[0].hint is Hint.USER:
        return None
    headers = {column.header.casefold() for column in plan.rated}
    for column in plan.unrated:
        held = [text for text in column.texts if text.casefold() in headers]
        # "Your favourite?" holds the names of items.
        if len(held) > 1 and not any(mark in column.header.lower() for mark in ("favo", "?")):
            return f"{column} holds the names of other columns ({some(held)})"
        if column.hint is Hint.ITEM_FACT:
            return f"{column} describes items"
    return None
