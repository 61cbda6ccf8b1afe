"""The expert's opinion of a person's choices."""

from .findings import Advice, Grade, Reason, Verdict, Why
from .jobs import advise, judge
from .notes import Notes, notes
from .study import Balance, Place, Study, Turn

__all__ = [
    "Advice", "Balance", "Grade", "Notes", "Place", "Reason", "Study", "Turn", "Verdict", "Why",
    "advise", "judge", "notes",
]  # fmt: skip
