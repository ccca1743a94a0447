"""Works out how the user's tables are laid out. docs/files.md states the rules."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gbe.reading.inputs import Inputs, describe

__all__ = ["Inputs", "describe"]


def __getattr__(name: str) -> object:
    """Load the reader on first use, so that `options` imports quickly."""
    if name not in __all__:
        raise AttributeError(name)
    from gbe.reading import inputs

    return getattr(inputs, name)
