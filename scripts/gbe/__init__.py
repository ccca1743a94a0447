"""A recommender that lives in SQL. `run`, `compare` and `load` return `Results`."""

from typing import TYPE_CHECKING

from gbe.api.fit import compare, run
from gbe.api.listener import Listener
from gbe.errors import GbeError

if TYPE_CHECKING:
    from gbe.api.results import Results, load

__all__ = ["GbeError", "Listener", "Results", "compare", "load", "run"]
__version__ = "0.2.0"


def __getattr__(name: str) -> object:
    """Import DuckDB on first use, so that `import gbe` is quick."""
    if name not in __all__:
        raise AttributeError(f"module 'gbe' has no attribute '{name}'")
    from gbe.api import results

    return getattr(results, name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
