"""The expert's opinion of a person's choices."""

from .findings import Advice, Balance, Reason, Study, Verdict
from .jobs import advise, study

__all__ = ["Advice", "Balance", "Reason", "Study", "Verdict", "advise", "study"]
