"""Small pieces of wording that the terminal and the report share."""

import re
from collections.abc import Sequence

UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: object) -> str:
    """Spell out control characters, which could move a cursor or reorder a line."""
    return UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], str(text))


def shortened(text: str, length: int = 60) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def some(names: Sequence[str], most: int = 4) -> str:
    return ", ".join(map(shortened, names[:most])) + (", …" if len(names) > most else "")


def item_name(item_id: str, title: str | None) -> str:
    return f"{title} [{item_id}]" if title else item_id


def signed(number: float, places: int = 2) -> str:
    return f"{round(number, places) + 0.0:+.{places}f}".replace("-", "−")


def worked_sum(parts: Sequence[float], total: float) -> str:
    """Write 3.93 − 0.43 − 1.22 = 2.28, with ≈ where the rounded parts do not quite add up."""
    terms = " ".join(f"{signed(part)[0]} {signed(part)[1:]}" for part in parts[1:])
    adds_up = abs(sum(round(part, 2) for part in parts) - round(total, 2)) < 1e-9
    first, result = (signed(number).removeprefix("+") for number in (parts[0], total))
    return f"{first} {terms} {'=' if adds_up else '≈'} {result}"
