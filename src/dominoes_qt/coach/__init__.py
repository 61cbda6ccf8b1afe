"""The expert's opinion of a person's choices."""

from .findings import Advice, Balance, Reason, Step, Study, Verdict
from .jobs import advise, study_move

__all__ = ["Advice", "Balance", "Reason", "Step", "Study", "Verdict", "advise", "study_move"]
