"""Starting a game, going back to one, and taking up a deal that somebody has shared."""

import streamlit as st

from trainer.bots import Level, master_knows
from trainer.engine.rulebook import Rules
from trainer.notation.cards import read_cards
from trainer.store import games
from trainer.store.games import Listed
from trainer.ui.game import game_log, session
from trainer.ui.game.match import Match
from trainer.ui.game.preferences import COACH, PACE, Preference
from trainer.ui.game.saved import shared_deal
from trainer.ui.runtime.slots import slot
from trainer.ui.visitor import settings
from trainer.ui.visitor.clock import date_of
from trainer.ui.visitor.learner import despite_store_errors, ensure_learner, store
from trainer.ui.visitor.progress import my_games
from trainer.ui.widgets import text
from trainer.ui.widgets.header import name_rules
from trainer.ui.widgets.panels import narrow_page, panel
from trainer.ui.widgets.rulebook_chooser import rulebook_chooser
from trainer.ui.widgets.tiles import picture_html
from trainer.wording.cards import counted, figure, number
from trainer.wording.phrases import seating

_A_HAND = read_cards("JK 2h As Ad Kc Kh Ks 9d")
_LEVEL = Preference("level", "How well shall the others play?", tuple(Level), next(iter(Level)))
_WELCOME = "If a play isn’t allowed you are told why, and it costs nothing. You can undo any move."
_UNSTUDIED = "The Master hasn’t studied a table like this one, so here it plays as the Expert does."


def lobby(trouble: str) -> None:
    narrow_page()
    text.heading("Play against the computer")
    with slot("trouble"):
        if trouble:
            text.notice(trouble, "warning")
    mine = my_games()
    with slot("unfinished"):
        if mine and not mine[0].finished:
            with panel("unfinished"):
                text.paragraph(mine[0].summary)
                label = "Carry on with this game"
                st.button(
                    label, type="primary", on_click=_open, args=(mine[0].id,), width="stretch"
                )
    _new_game(first_choice=not mine or mine[0].finished)
    if mine:
        with st.expander("All my games"):
            for game in mine:
                _listed(game)


def invitation(code: str) -> None:
    """Raises `RefusedError` or `StoreError`, before anything is drawn."""
    match = shared_deal(store(), code.strip().rstrip(".,)").lower(), settings.rulebooks())
    name_rules(match.game.rules)
    narrow_page()
    text.heading("A deal has been shared with you")
    with panel("deal"):
        _picture()
        table = game_log.table_of(match.setup)
        text.paragraph(f"{table}. Everyone who follows this link gets the same cards.")
        st.button("Play these cards", type="primary", on_click=session.begin, args=(match,))
        text.paragraph(_WELCOME, small=True)
    with panel("preferences"):
        PACE.ask()
        COACH.ask()


def _picture() -> None:
    st.html(f'<div class="banner">{picture_html(_A_HAND)}</div>')


def _new_game(*, first_choice: bool) -> None:
    def start(*, one_deal: bool) -> None:
        session.begin(Match.new(rules, Level(_LEVEL.chosen), one_deal=one_deal))

    rules = settings.current_rules()
    with panel("deal"):
        _picture()
        text.paragraph(f"{rules.book.name}, {number(rules.players)} players. {seating(rules)}")
        with st.container(horizontal=True):
            st.button(
                "Play one deal",
                type="primary" if first_choice else "secondary",
                on_click=lambda: start(one_deal=True),
                width="stretch",
            )
            st.button(
                f"Play a game {_length(rules)}",
                on_click=lambda: start(one_deal=False),
                width="stretch",
            )
        text.paragraph(_WELCOME, small=True)
    with panel("preferences"):
        _LEVEL.ask(lambda level: Level(level).label)
        with slot("master"):
            if _LEVEL.chosen == Level.MASTER and not master_knows(rules):
                text.paragraph(_UNSTUDIED, small=True)
        PACE.ask()
        COACH.ask()
    with st.expander("Change the rules or the number of players"):
        rulebook_chooser("play-chooser")


def _length(rules: Rules) -> str:
    return f"of {counted(rules.deals, 'deal')}" if rules.deals else f"to {figure(rules.target)}"


def _listed(game: Listed) -> None:
    text.paragraph(f"{date_of(game.changed_at)}. {game.summary}")
    with st.container(horizontal=True):
        label = "See the score" if game.finished else "Carry on"
        st.button(label, f"open-{game.id}", on_click=_open, args=(game.id,))
        if game.first_go:
            return
        with st.popover("Delete", key=f"delete-{game.id}"):
            st.button(
                "Yes, delete it for good", f"yes-{game.id}", on_click=_delete, args=(game.id,)
            )


def _open(game_id: str) -> None:
    st.query_params.from_dict({"game": game_id})


def _delete(game_id: str) -> None:
    with despite_store_errors():
        games.delete(store(), ensure_learner().id, game_id)
