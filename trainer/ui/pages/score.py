"""The score pad, for a real game at a real table."""

from collections.abc import Sequence

import streamlit as st

from trainer.store import StoreError
from trainer.ui import session, text
from trainer.ui.pad import sheet
from trainer.ui.pad.adding import add_up, standings
from trainer.ui.pad.form import deal_form, take_entries
from trainer.ui.pad.game import LONGEST_NAME, Game, usual_names
from trainer.ui.pad.keeping import Pad, Pads
from trainer.wording.cards import counted, figure, listed, number, sentence

_STARTING = "score-starting"


def page() -> None:
    pads = Pads.mine()
    pads.sync()
    if pads.open:
        take_entries(pads.open)
        if pads.open.waiting:
            pads.sync()
    st.html(sheet.style())
    with st.container(key="score-pad"):
        text.heading("Score pad")
        # Always there, so that a message coming or going doesn't rebuild the form below it.
        with st.container():
            _troubles(pads)
        if pads.open and not st.session_state.get(_STARTING):
            _game(pads, pads.open)
        else:
            _new_game(pads)


def _troubles(pads: Pads) -> None:
    if pads.trouble:
        title = "You can carry on, but keep this page open: the score isn’t being saved."
        text.notice(pads.trouble, "warning", title=title)
    if pads.unreadable:
        games = sentence(counted(pads.unreadable, "saved game"))
        text.notice(f"{games} can’t be read here. Nothing has been deleted.", "warning")


def _new_game(pads: Pads) -> None:
    def start(keys: Sequence[str]) -> None:
        pads.start(Game.start(rules, [st.session_state[key] for key in keys]))
        _starting(False)

    rules = session.current_rules()
    with st.container(width=720):
        text.paragraph(f"A new game: {_table(rules.book.name, rules.players, rules.target)}.")
        with st.expander("Change the rules or the number of players"):
            session.rulebook_chooser("score-chooser")
        with st.form("score-new", border=False):
            keys = _name_fields(usual_names(rules), f"new-{rules.players}")
            st.form_submit_button("Start the game", type="primary", on_click=start, args=(keys,))
        if pads.open:
            st.button("Back to the last game", on_click=_starting, args=(False,))


def _game(pads: Pads, pad: Pad) -> None:
    game = pad.game
    so_far = standings(game)
    entry, record = st.columns([3, 2], gap="medium")
    with entry:
        with st.container():
            sheet.scoreboard(so_far, game.names)
        if game.correcting or so_far.winner is None:
            doing = "Correcting deal" if game.correcting else "Deal"
            text.heading(f"{doing} {game.number(game.open_deal)}", 2)
            deal_form(pad)
        if deal := game.correcting:
            with st.container(horizontal=True):
                st.button("Leave it as it was", on_click=pads.change, args=(_stop_correcting,))
                remove = (lambda latest: latest.remove(deal.id),)
                st.button("Remove this deal", on_click=pads.change, args=remove)
        if game.removed:
            words = f"Put back the deal {game.number(game.removed)} that was removed"
            st.button(words, on_click=pads.change, args=(Game.put_back,))
    with record:
        text.heading("The game so far", 2)
        text.paragraph(f"{_table(game.rulebook, game.players, game.options.target)}.", small=True)
        if game.deals:
            sheet.score_sheet(so_far, game.names)
        _deals(pads, game)
        _rename(pads, pad)
        _other_games(pads)
        st.button("New game", on_click=_starting, args=(True,))


def _deals(pads: Pads, game: Game) -> None:
    def correct(deal_id: int) -> None:
        pads.change(lambda latest: latest.correct(deal_id))

    for place, deal in enumerate(game.deals, 1):
        with st.expander(f"See or correct deal {place}"):
            sheet.itemised(add_up(game.rules, deal), game.names)
            st.button(f"Correct deal {place}", on_click=correct, args=(deal.id,))


def _rename(pads: Pads, pad: Pad) -> None:
    def rename(keys: Sequence[str]) -> None:
        names = [st.session_state[key] for key in keys]
        pads.change(lambda latest: latest.renamed(names))

    with st.expander("Change the names"), st.form("score-names", border=False):
        keys = _name_fields(pad.game.names, pad.id)
        st.form_submit_button("Save the names", on_click=rename, args=(keys,))


def _other_games(pads: Pads) -> None:
    def delete(pad_id: str) -> None:
        try:
            pads.delete(pad_id)
        except StoreError as error:
            st.toast(text.label(f"The game wasn’t deleted. {error}"), duration="infinite")

    others = [pad for pad in pads.by_id.values() if pad is not pads.open]
    if not others:
        return
    with st.expander("Other games"):
        for pad in others:
            game, day = pad.game, pad.started_at.astimezone()
            totals = zip(game.names, map(figure, standings(game).totals), strict=True)
            text.paragraph(f"{day.day} {day:%B %Y}: {listed([' '.join(each) for each in totals])}")
            with st.container(horizontal=True):
                st.button("Open", key=f"open-{pad.id}", on_click=pads.turn_to, args=(pad.id,))
                with st.popover("Delete", key=f"delete-{pad.id}"):
                    st.button(
                        "Yes, delete it for good", f"yes-{pad.id}", on_click=delete, args=(pad.id,)
                    )


def _name_fields(names: Sequence[str], key: str) -> list[str]:
    keys = [f"score-name-{key}-{side}" for side in range(len(names))]
    for side, name in enumerate(names):
        st.text_input(f"Name of side {side + 1}", name, LONGEST_NAME, keys[side])
    return keys


def _table(rulebook: str, players: int, target: int) -> str:
    return f"{rulebook}, {number(players)} players, playing to {figure(target)}"


def _stop_correcting(game: Game) -> Game:
    return game.correct(None)


def _starting(starting: bool) -> None:
    st.session_state[_STARTING] = starting
