"""A game on the page: the table or the deal's score, and beneath it the log and the settings."""

import streamlit as st

from trainer.store import StoreError, for_a_learner
from trainer.ui.game import game_log, preferences, scores, session
from trainer.ui.game.controls import Controls
from trainer.ui.game.match import Match
from trainer.ui.game.saved import share
from trainer.ui.table import Feedback, GameTable, Tone
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import links, share_link, text
from trainer.ui.widgets.header import name_rules, top_line

_MOVED_ON = Feedback(
    Tone.NOTE,
    ["This game has moved on in another window. Here it is as it now stands."],
    clear=True,
    passing=True,
)
_NOT_SAVED = Feedback(
    Tone.NOTE,
    ["That move couldn’t be saved, so it hasn’t been made. Please try it again in a moment."],
    passing=True,
)
_FIRST_GO = (
    "This is your first go, which is the one that counts, so there is no undo and no coach."
    " You can leave at any time, and carry on later."
)
_PRACTICE = "This go is practice. It doesn’t change your score on the class’s table."


def play(controls: Controls) -> None:
    """Raises `RefusedError`, before anything is drawn, if the game has been deleted."""
    table = GameTable("play-table")
    move = table.move(controls.scene())
    moved_on = session.sync(controls)
    said = None
    if move and not moved_on:
        said = controls.respond(move, coached=preferences.coached())
        moved_on = session.sync(controls)
        if controls.game.drop_unsaved():
            controls.reset()
            said = _NOT_SAVED

    match = controls.match
    name_rules(match.game.rules)
    top_line(*_way_back(match), game_log.title(match))
    with st.container(key="play-top"):
        if controls.score_shown:
            scores.show(controls)
        else:
            table.show(controls.scene(preferences.wait()), _MOVED_ON if moved_on else said)
    text.paragraph(f"{game_log.table_of(match.setup)}.")
    record, settings = st.columns(2, gap="medium")
    with settings:
        preferences.PACE.ask()
        if not match.first_go:
            preferences.COACH.ask()
        # A link to a deal of the week would let a classmate try the cards first.
        if not match.class_deal:
            _share(controls.game.id, match)
        elif not match.first_go:
            text.paragraph(_PRACTICE)
        elif not match.finished:
            text.paragraph(_FIRST_GO)
    with record:
        _log(match)


def _way_back(match: Match) -> tuple[str, str]:
    if match.class_deal:
        return links.href("deal", code=match.class_deal), "Back" if match.finished else "Leave"
    return links.href("play"), "Games" if match.finished else "Leave"


def _log(match: Match) -> None:
    turns = "".join(f"<li>{text.html(turn)}</li>" for turn in game_log.log(match))
    text.heading("What has happened, latest first", 2)
    st.html(
        f'<ol class="pl-log plain-list" tabindex="0" aria-label="What has happened">{turns}</ol>'
    )


def _share(game_id: str, match: Match) -> None:
    key = f"play:link:{game_id}:{len(match.deals)}"
    with st.container():
        if st.button("Share this deal"):
            try:
                code = share(store(), match)
                st.session_state[key] = share_link.address_of("play", cards=code)
            except StoreError as error:
                text.notice(
                    for_a_learner(error), "warning", title="The link can’t be made just now."
                )
        if key in st.session_state:
            start = "as a first deal" if match.game.rules.deals else "from a score of nothing"
            text.paragraph(f"Whoever follows this link plays the same cards, {start}.")
            share_link.offer(st.session_state[key], "play-link")
