"""The one kind of error that users see."""


class GbeError(Exception):
    """What went wrong and how to settle it, one argument for each line of the message."""
