"""A coach that sees only what the learner sees. docs/python.md describes it."""

from trainer.coach.mistakes import caution
from trainer.coach.remarks import Caution, Mistake, Suggestion
from trainer.coach.suggestion import suggest

__all__ = ["Caution", "Mistake", "Suggestion", "caution", "suggest"]
