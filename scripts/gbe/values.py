"""Takes a caller's values in whichever form they come."""

import math
from collections.abc import Iterable


def listed(value: object) -> list[object]:
    """Take one value, or several."""
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def as_number(value: object) -> float:
    """Return a finite number, or else NaN, which fails every comparison."""
    try:
        number = float(str(value))
    except ValueError:
        return math.nan
    return number if math.isfinite(number) else math.nan
