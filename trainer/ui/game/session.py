"""The game that is open in this window. A failing store stops no game."""

import streamlit as st

from trainer.ui.game.controls import Controls
from trainer.ui.game.match import Match
from trainer.ui.game.saved import OpenGame
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import despite_store_errors, ensure_learner, store

_CONTROLS = "play:controls"


def begin(match: Match) -> None:
    """For a button's callback."""
    st.query_params.from_dict({"game": take_up(match)})


def take_up(match: Match) -> str:
    """Makes it this window's game, and returns its id. It is saved when the table is shown."""
    game = OpenGame.new(match)
    st.session_state[_CONTROLS] = Controls(game)
    return game.id


def controls_for(game_id: str) -> Controls:
    """Raises `RefusedError` or `StoreError` if the game is not open here and can't be loaded."""
    found: Controls | None = st.session_state.get(_CONTROLS)
    if found is None or found.game.id != game_id:
        found = Controls(OpenGame.load(store(), ensure_learner().id, game_id, settings.rulebooks()))
        found.reset()
        st.session_state[_CONTROLS] = found
    return found


def sync(controls: Controls) -> bool:
    """Whether another window has moved the game on. Raises `RefusedError` if it is gone."""
    with despite_store_errors():
        if controls.game.sync(store(), ensure_learner().id, settings.rulebooks()):
            controls.reset()
            return True
    return False
