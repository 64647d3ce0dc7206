"""Starting a game, naming its sides, and turning from one game to another."""

from collections.abc import Sequence

import streamlit as st

from trainer.engine.rulebook import Rules
from trainer.store import StoreError, for_a_learner
from trainer.ui.pad.game import LONGEST_NAME, PadGame, usual_names
from trainer.ui.pad.state import Pad, Pads, new_ticket
from trainer.ui.pad.sums import standings
from trainer.ui.runtime import address
from trainer.ui.visitor import settings
from trainer.ui.visitor.clock import date_of
from trainer.ui.widgets import text
from trainer.ui.widgets.panels import panel
from trainer.ui.widgets.rulebook_chooser import rulebook_chooser
from trainer.wording.cards import counted, figure, listed, number


def new_game(pads: Pads, ticket: str) -> None:
    rules = settings.current_rules()
    with st.container(width=720), panel("new-game"):
        text.paragraph(f"A new game: {table(rules)}.")
        with st.expander("Change the rules or the number of players"):
            rulebook_chooser("score-chooser")
        with st.form("score-new", border=False):
            # The usual names are only hints, so that a typed one outlasts a change of rules.
            names = [
                st.text_input(_label(side), "", LONGEST_NAME, f"new-name-{side}", placeholder=usual)
                for side, usual in enumerate(usual_names(rules))
            ]
            if st.form_submit_button("Start the game", type="primary"):
                pads.start(ticket, PadGame.start(rules, names))
                st.rerun()
        if pads.open and st.button("Back to the last game"):
            address.step_to(game=pads.open_id)


def missing_game(pads: Pads) -> None:
    if not pads.trouble:
        text.notice(
            "It may have been deleted, or be on somebody else’s score pad.",
            title="That game isn’t here.",
        )
    other_games(pads, expanded=True)
    new_game_button(pads)


def new_game_button(pads: Pads) -> None:
    if st.button("New game"):
        address.step_to(game=pads.open_id, new=new_ticket())


def rename(pad: Pad) -> None:
    with st.expander("Change the names"), st.form("score-names", border=False):
        # Keyed by the name, so that one changed in another tab is not changed back.
        names = [
            st.text_input(_label(side), name, LONGEST_NAME, f"name-{pad.id}-{side}-{name}")
            for side, name in enumerate(pad.game.names)
        ]
        if st.form_submit_button("Save the names"):
            pad.waiting.append(lambda latest: latest.renamed(names))
            st.rerun()


def other_games(pads: Pads, *, expanded: bool = False) -> None:
    others = [pad for pad in pads.by_id.values() if pad is not pads.open]
    if not others:
        return
    with st.expander("Other games", expanded):
        for pad in others:
            totals = scores(pad.game.names, standings(pad.game).totals)
            text.paragraph(f"{date_of(pad.started_at)}: {totals}")
            with st.container(horizontal=True):
                if st.button("Open", key=f"open-{pad.id}"):
                    pads.turn_to(pad.id)
                    address.step_to(game=pad.id)
                with st.popover("Delete", key=f"delete-{pad.id}"):
                    if st.button("Yes, delete it for good", f"yes-{pad.id}"):
                        _delete(pads, pad)


def table(rules: Rules) -> str:
    length = counted(rules.deals, "deal") if rules.deals else f"to {figure(rules.target)}"
    return f"{rules.book.name}, {number(rules.players)} players, playing {length}"


def scores(names: Sequence[str], totals: Sequence[int]) -> str:
    return listed([f"{name} {figure(total)}" for name, total in zip(names, totals, strict=True)])


def _delete(pads: Pads, pad: Pad) -> None:
    try:
        pads.delete(pad.id)
    except StoreError as error:
        st.toast(
            text.label(f"The game wasn’t deleted. {for_a_learner(error)}"), duration="infinite"
        )
    else:
        st.rerun()


def _label(side: int) -> str:
    return f"Name of side {side + 1}"
