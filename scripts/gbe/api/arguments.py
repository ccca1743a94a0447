"""Checks the arguments of a run, and puts them in the forms that reading and dbt take."""

import json
import math
import os
import re
from collections.abc import Mapping
from dataclasses import fields
from datetime import date, datetime, time
from pathlib import Path
from typing import Any

from gbe import registry
from gbe.errors import GbeError
from gbe.reading.options import Options
from gbe.values import as_number, listed


def table(value: object) -> object:
    return Path(value).expanduser() if isinstance(value, str | os.PathLike) else value


def reading_options(given: Mapping[str, Any]) -> Options:
    """Take names and codes as numbers too, and one value where a list is due."""
    known = [field.name for field in fields(Options)]
    options = {}
    for name, value in given.items():
        if name not in known:
            raise GbeError(
                f"There is no option '{name}'.",
                f"help(gbe.run) shows the options, but for those of reading: {', '.join(known)}.",
            )
        if value is None:
            continue
        if name in ("missing", "ignore", "keep"):
            value = [str(one) for one in listed(value)]
        elif name in ("user", "item", "rating", "time", "sheet", "layout", "encoding"):
            value = str(value)
        elif name == "words":
            value = {str(word): _number(f"--word {word}", n) for word, n in _pairs("words", value)}
        elif name == "scale":
            value = tuple(_number("An end of --scale", end) for end in listed(value))
            if len(value) != 2:
                raise GbeError("--scale takes the lowest rating and the highest, such as 1 and 5.")
        options[name] = value
    if options.get("layout") not in (None, "wide", "long"):
        raise GbeError(f"--layout is '{options['layout']}'. It must be wide or long.")
    return Options(**options)


def day(value: str | date | None, has_test: bool) -> str | None:
    if value is None:
        return None
    if has_test:
        raise GbeError("Give either --test or --test-after, not both.")
    try:
        moment = datetime.fromisoformat(str(value))
    except ValueError:
        moment = None
    if moment is None or moment.time() != time():
        raise GbeError(f"--test-after is '{value}'. Give a date, such as 2017-01-01.")
    return moment.date().isoformat()


def memory_limit(value: str | None) -> str | None:
    if value and not re.fullmatch(r"[0-9]+(\.[0-9]+)? ?([KMGT]i?B|%)", str(value), re.IGNORECASE):
        raise GbeError(f"--memory is '{value}'. Give a size such as 4GB.")
    return value


def dbt_vars(
    named: Mapping[str, object], others: Mapping[str, object] | None, is_implicit: bool
) -> dict[str, object]:
    """Return the scalar vars. The dbt project checks their names and ranges."""
    settings = {
        f"gbe_{name.removeprefix('gbe_')}": _scalar(name, value)
        for name, value in [*named.items(), *_pairs("set", others or {})]
        if value is not None
    }
    if "gbe_datasets" in settings:
        raise GbeError("--set cannot change datasets: the run's input is its data set.")
    default = registry.method_for_clicks() if is_implicit else registry.DEFAULT_METHOD
    if (method := settings.setdefault("gbe_method", default)) not in registry.methods():
        raise GbeError(
            f"--method is '{method}'. It must be one of: {', '.join(registry.methods())}."
        )
    return settings


def setting_error(dbt_message: str) -> GbeError | None:
    """Put dbt's objection to a var, if that is what it is, in the terms of --set."""
    found = re.search(r"^\s*gbe: ((?:gbe_\w+|A var name) is .*)", dbt_message, re.MULTILINE)
    if not found:
        return None
    text = found[1].replace("A var name", "A name for --set").replace("gbe_datasets, ", "")
    return GbeError(text.replace("gbe_", ""))


def _scalar(name: str, value: object) -> object:
    """Let through only a number, a truth value or a plain word, because dbt renders text."""
    text = str(value).strip()
    if not re.fullmatch(r"[\w.+-]+", text, re.ASCII):
        raise GbeError(f"The setting {name} is '{value}'. It must be a number or a single word.")
    try:
        return json.loads(text.lower())
    except ValueError:
        return text


def _number(what: str, value: object) -> float:
    if math.isnan(number := as_number(value)):
        raise GbeError(f"{what} is '{value}'. It must be a number.")
    return number


def _pairs(name: str, value: object) -> list[tuple[Any, Any]]:
    if not isinstance(value, Mapping):
        raise GbeError(f"{name} is {value!r}. It must be a dict.")
    return list(value.items())
