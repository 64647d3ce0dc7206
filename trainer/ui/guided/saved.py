"""A lesson's deal in the learner's log, so that it is taken up where it was left."""

import uuid
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import streamlit as st

from trainer.bots import Level
from trainer.content.deals.script import Script
from trainer.content.kinds.grades import Outcome
from trainer.engine.rulebook import Rules
from trainer.files.problems import InputError
from trainer.formats.actions import read_actions, write_actions
from trainer.progress.log.items import made_at
from trainer.store import RefusedError, StoreError
from trainer.store.learners.attempts import Attempt
from trainer.ui.game import session
from trainer.ui.game.controls import Controls
from trainer.ui.game.match import Match
from trainer.ui.game.saved import OpenGame
from trainer.ui.guided.controls import GuidedControls, GuidedMatch
from trainer.ui.visitor.learner import my_log, record

_KEY = "guided:deal"


@dataclass
class SavedDeal:
    script: Script
    rules: Rules
    item: str
    controls: Controls
    # What the latest attempt holds: a stacked deal's actions, or the id of a whole deal's game.
    logged: Mapping[str, Any]
    # False for an author's preview.
    recorded: bool = True

    @classmethod
    def of(cls, script: Script, rules: Rules, item: str) -> "SavedDeal":
        """The log stands above this window, since another may have played on."""
        log = [one for one in my_log(item) if made_at(one, rules)]
        logged = log[-1].answer if log else {}
        held: SavedDeal | None = st.session_state.get(_KEY)
        same = held and (held.item, held.rules, held.script) == (item, rules, script)
        if held and same and (held.logged == logged or not log):
            return held
        controls = _whole(rules, logged) if script.whole else _stacked(script, rules, item, logged)
        controls.reset()
        st.session_state[_KEY] = saved = cls(script, rules, item, controls, logged)
        return saved

    def save(self) -> None:
        """The others' steps are not logged one by one: they come out the same again."""
        match = self.controls.match
        if self.script.whole:
            try:
                session.sync(self.controls)
            except RefusedError:
                self.close(Outcome.PROGRESS)
                st.rerun()
            now: dict[str, Any] = {"game": self.controls.game.id}
        elif match.their_turn and match.game.deal.events[match.news_from].seat != match.seat:
            return
        else:
            now = {"actions": write_actions(match.game.actions)} if match.game.actions else {}
        if now != self.logged:
            self._log(Outcome.PROGRESS, now)

    def close(self, outcome: Outcome) -> None:
        """The next visit begins afresh."""
        self._log(outcome, {})
        del st.session_state[_KEY]

    def _log(self, outcome: Outcome, answer: Mapping[str, Any]) -> None:
        table = self.rules.book.id, self.rules.players
        self.logged = answer
        if self.recorded:
            record(Attempt(uuid.uuid4().hex, self.item, outcome.value, *table, answer=answer))


def _stacked(script: Script, rules: Rules, item: str, logged: Mapping[str, Any]) -> Controls:
    """From the start, if the rules or the lesson have changed under the actions."""
    match: Match = GuidedMatch.of(script, rules)
    with suppress(InputError):
        played = match.replay(read_actions(logged.get("actions", [])))
        match = played if isinstance(played, Match) else match
    return GuidedControls(OpenGame(item, match), script=script)


def _whole(rules: Rules, logged: Mapping[str, Any]) -> Controls:
    if "game" in logged:
        with suppress(RefusedError, StoreError):
            return session.controls_for(logged["game"])
    return Controls(OpenGame.new(Match.new(rules, Level.BEGINNER)))
