"""The deal under review: one of this learner's own, and finished."""

from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from trainer.coach.review.deal import DealReview
from trainer.coach.review.history import History
from trainer.coach.review.marks import ChoiceMark
from trainer.coach.review.moments import moment_for
from trainer.content.puzzles.moments import puzzle_of
from trainer.engine.cached import cached_property
from trainer.store import RefusedError, games, learners
from trainer.ui.game.finished import review_of
from trainer.ui.game.match import Match
from trainer.ui.game.saved import OpenGame
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import browser_token, store
from trainer.ui.widgets import links

_KEPT = "review:deal"
_MOST_DIGITS = 6
_NOT_YOURS = "That game isn’t among yours. When you finish a deal, its score offers a review."
_NOT_FINISHED = "That deal hasn’t been played to its end, so there is nothing to review yet."


@dataclass(frozen=True)
class ReviewedDeal:
    game_id: str
    # From 1.
    number: int
    match: Match
    review: DealReview
    _puzzles: dict[int, dict[str, Any] | None] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return f"Review of {'your deal' if self.match.setup.one_deal else f'deal {self.number}'}"

    @property
    def history(self) -> History:
        return self.review.history

    @property
    def seat(self) -> int | None:
        """None in a deal that the learner sat out."""
        return self.review.seat

    @property
    def sides(self) -> list[tuple[int, str]]:
        """Each side with its name, the learner's first."""
        return [(side, self.match.side_names[side]) for side in self.match.sides]

    @cached_property
    def marks(self) -> dict[int, ChoiceMark]:
        """Of the learner's choices, by step."""
        return {mark.decision.step: mark for mark in self.review.choices}

    def puzzle_at(self, step: int) -> dict[str, Any] | None:
        if step not in self._puzzles:
            moment = moment_for(self.marks[step])
            self._puzzles[step] = puzzle_of(moment) if moment else None
        return self._puzzles[step]

    def href(self, step: int) -> str:
        return links.href("review", game=self.game_id, deal=str(self.number), step=str(step))


def whole_number(written: str) -> int:
    """Nought for anything else."""
    return int(written) if written.isdecimal() and len(written) <= _MOST_DIGITS else 0


def load(game_id: str, deal: str) -> ReviewedDeal:
    """Raises `RefusedError`, in words for the learner, or `StoreError`."""
    learner = learners.at_browser(store(), browser_token())
    record = learner and game_id.isalnum() and games.find(store(), learner.id, game_id)
    if not learner or not record:
        raise RefusedError(_NOT_YOURS)
    # Undo can reopen a finished deal, so what was worked out holds for one version of the game.
    number = whole_number(deal)
    key = (game_id, record.version, number)
    kept: tuple[object, ReviewedDeal] | None = st.session_state.get(_KEPT)
    if kept is None or kept[0] != key:
        match = OpenGame.load(store(), learner.id, game_id, settings.rulebooks()).match
        review = review_of(match, number)
        if review is None:
            raise RefusedError(_NOT_FINISHED)
        kept = st.session_state[_KEPT] = key, ReviewedDeal(game_id, number, match, review)
        # The slow part, while the page says that it is waiting.
        _ = review.moments
    return kept[1]
