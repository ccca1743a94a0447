"""Takes the question that a form repeats out of its headers: "Rate these [Alien]" is Alien."""

import re
from collections import defaultdict
from itertools import takewhile

from gbe.reading.columns import Column

TOKEN = re.compile(r"[^\W_]+|.", re.DOTALL)
ASKING = re.compile(r"(?is)^\W*\w.*[?？]|(?<![a-z])rat(e|ing)s?(?![a-z])|(\S+ ){6}- $")
BRACKETED = re.compile(r"([^\[［]*)[\[［](.+)[\]］]", re.DOTALL)
EDGES = " _-–:'\"“”"


def asked_items(columns: list[Column]) -> dict[Column, str]:
    """Name the item of each column that shares a question with another."""
    groups = defaultdict(list)
    for column in columns:
        bracketed = BRACKETED.fullmatch(column.header)
        groups[bracketed[1] + "[" if bracketed else column.header.partition(" ")[0]].append(column)
    items: dict[Column, str] = {}
    for group in groups.values():
        items |= _without_question(group)
    items = items if len(items) == len(columns) else _without_question(columns) or items
    is_distinct = len(set(items.values())) == len(items)
    return items if is_distinct else {column: column.header for column in items}


def _without_question(columns: list[Column]) -> dict[Column, str]:
    if len(columns) < 2:
        return {}
    matches = [match for column in columns if (match := BRACKETED.fullmatch(column.header))]
    if len(matches) == len(columns) and len({match[1] for match in matches}) == 1:
        inner = [match[2].strip() for match in matches]
        # "Dune [1984]" and "Dune [2021]" are two films.
        return {} if "".join(inner).isdecimal() else dict(zip(columns, inner, strict=True))
    tokens = [TOKEN.findall(column.header) for column in columns]
    start = "".join(_shared(tokens))
    end = "".join(_shared([parts[::-1] for parts in tokens])[::-1])
    if not ASKING.search(start + end):
        return {}
    # What titles happen to share stays theirs: "The", a series, or the bracket after a year.
    start, end = re.sub(r"(?s)(?<= - ).*|\bThe $", "", start), end.removeprefix(")")
    names = [c.header.removeprefix(start).removesuffix(end).strip(EDGES) for c in columns]
    return dict(zip(columns, names, strict=True)) if all(names) else {}


def _shared(lists: list[list[str]]) -> list[str]:
    places = takewhile(lambda tokens: len(set(tokens)) == 1, zip(*lists, strict=False))
    return [tokens[0] for tokens in places]
