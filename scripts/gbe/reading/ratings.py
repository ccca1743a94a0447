"""Takes a table of ratings through the three steps, to the settings with which dbt reads it."""

from dataclasses import replace
from pathlib import Path

from gbe.errors import GbeError
from gbe.reading.columns import Column
from gbe.reading.find.source import Source
from gbe.reading.find.table import Table, find_table
from gbe.reading.handover import Reading, hand_over_grid, hand_over_long
from gbe.reading.options import Options
from gbe.reading.propose.long import propose_long
from gbe.reading.propose.plans import LongPlan, WidePlan, named, pick_column
from gbe.reading.propose.wide import propose_wide
from gbe.reading.verify.grid import sift, verify_grid
from gbe.reading.verify.long import verify_long

TO_PREDICT = (
    "To predict its pairs, run without --test. Then use `gbe predict USER ITEM`, or join them to "
    "prediction_grid in gbe.duckdb, on user_id and item_id."
)


def read_ratings(source: Source, options: Options, copy: Path, train: Reading | None) -> Reading:
    """Of a large long table only a sample is read. A test table is read like `train`."""
    table = find_table(source, options, may_sample=source.is_large)
    columns = _without_ignored(table, options)
    if train:
        plan = _propose_test(table, columns, options, train)
    else:
        plan = propose_long(table, columns, options)
    if isinstance(plan, LongPlan):
        if not train:
            verify_long(table, plan, columns, options)
        reading = hand_over_long(table, plan, columns, options, copy)
    else:
        if table.is_sample:
            table = find_table(source, options, may_sample=False)
            columns = _without_ignored(table, options)
        plan = plan or propose_wide(table, columns, options)
        if train:
            is_turned = isinstance(train.plan, WidePlan) and train.plan.items_in_rows
            plan = replace(plan, items_in_rows=is_turned)
            sift(table, plan, options, is_test=True)
        else:
            verify_grid(table, plan, columns, options)
        reading = hand_over_grid(table, plan, copy)
    for name in () if train else table.ignored_rows - table.ignored_found:
        pick_column(table, columns, name, "--ignore")
    return reading


def _propose_test(
    table: Table, columns: list[Column], options: Options, train: Reading
) -> LongPlan | WidePlan | None:
    """The same columns have the same roles, however few rows they hold."""
    if table.width == train.table.width and table.header in (None, train.table.header):
        plan: LongPlan | WidePlan | None = train.plan
    elif isinstance(train.plan, LongPlan) and len(columns) == 2:
        plan = propose_long(table, columns, replace(options, layout="long", rating=None, time=None))
    else:
        plan = propose_long(table, columns, options)
    if isinstance(plan, LongPlan) and not options.implicit:
        filled = [column.index for column in columns if column.numbers or column.texts]
        if not (plan.rating and plan.rating.index in filled):
            raise GbeError(f"{table.source.name} has no ratings to score on.", TO_PREDICT)
    return plan


def _without_ignored(table: Table, options: Options) -> list[Column]:
    """--ignore names a column, or else rows."""
    columns = table.columns()
    ignored = [column for name in options.ignore for column in named(columns, name)]
    table.ignored_rows = {name for name in options.ignore if not named(columns, name)}
    table.left_out += [f"{column} (--ignore)" for column in ignored]
    if len(set(ignored)) == len(columns):
        raise GbeError(f"{table.source.name} has no ratings: --ignore leaves no column.")
    return [column for column in columns if column not in ignored]
