"""What the terminal, a notebook and the report all say of a run."""

from gbe.summary.overview import Summary, summarize
from gbe.summary.parts import prediction_parts

__all__ = ["Summary", "prediction_parts", "summarize"]
