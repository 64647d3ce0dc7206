"""The score pad, for a real game at a real table.

The address keeps each tab to its own place: `?game=` is the game, `correct=` a deal of it that is
being corrected, and `new=` the ticket of a game about to be started.
"""

from functools import partial
from typing import NoReturn

import streamlit as st

from trainer.ui.pad import game_menu, sheet
from trainer.ui.pad.form import deal_form, take_entries
from trainer.ui.pad.game import PadDeal, PadGame
from trainer.ui.pad.state import Pad, PadEdit, Pads
from trainer.ui.pad.sums import add_up, standings
from trainer.ui.runtime import address
from trainer.ui.runtime.scroll import start_at_top
from trainer.ui.runtime.slots import slot
from trainer.ui.widgets import header, text, words
from trainer.wording.cards import counted, sentence


def page() -> None:
    pads, asked = Pads.mine(), st.query_params
    pads.open_id = asked.get("game") or pads.open_id
    pads.sync()
    ticket = asked.get("new", "")
    if ticket and (started := pads.started_with(ticket)):
        pads.open_id, ticket = started.id, ""
    elif not (pads.open or ticket or asked.get("game")):
        pads.open_id = next(iter(pads.by_id), "")
        ticket = "" if pads.open else pads.ticket
    correct = asked.get("correct", "")
    if take_entries(pads, correct):
        address.step_to(game=pads.open_id)
    if any(pad.waiting for pad in pads.by_id.values()):
        pads.sync()

    words.keep(name for pad in pads.by_id.values() for name in pad.game.own_words)
    st.html(sheet.style())
    with st.container(key="score-pad"):
        text.heading("Score pad")
        with slot():
            _troubles(pads)
        showing = ticket
        if ticket:
            game_menu.new_game(pads, ticket)
        elif pads.open:
            deal = pads.open.game.to_show(correct)
            _game(pads, pads.open, deal)
            showing = f"{pads.open_id} {deal.id}"
        else:
            game_menu.missing_game(pads)
    address.amend(game=pads.open_id, new=ticket)
    start_at_top(f"score {showing}")


def _troubles(pads: Pads) -> None:
    if pads.trouble:
        title = "You can carry on, but keep this page open: the score isn’t being saved."
        text.notice(pads.trouble, "warning", title=title)
    if pads.unreadable:
        saved = sentence(counted(pads.unreadable, "saved game"))
        text.notice(f"{saved} can’t be read here. Nothing has been deleted.", "warning")


def _game(pads: Pads, pad: Pad, deal: PadDeal) -> None:
    """A button's key names its game and deal, so that a tap can never reach another."""
    game = pad.game
    header.name_rules(game.rules)
    so_far, correcting, unseen = standings(game), deal.id != game.next.id, False
    entry, record = st.columns([3, 2], gap="medium")
    with entry:
        with slot():
            sheet.scoreboard(so_far, game.names)
            if not correcting:
                sheet.result(so_far, game.names)
                _unsaved_corrections(pad)
        if correcting or so_far.winner is None:
            text.heading(_deal_heading(game, deal), 2)
            unseen = deal_form(pad, deal)
        if correcting:
            with st.container(horizontal=True):
                if st.button("Leave it as it was", key=f"leave-{pad.id}-{deal.id}"):
                    _change(pad, lambda latest: latest.leave(deal.id))
                if st.button("Remove this deal", key=f"remove-{pad.id}-{deal.id}"):
                    _change(pad, lambda latest: latest.remove(deal.id))
        _removed_deals(pad)
    with record:
        text.heading("The game so far", 2)
        text.paragraph(f"{game_menu.table(game.rules)}.", small=True)
        if game.deals:
            sheet.score_sheet(so_far, game.names)
        _deals(pad)
        game_menu.rename(pad)
        game_menu.other_games(pads)
        game_menu.new_game_button(pads)
    if unseen:
        st.rerun()


def _deal_heading(game: PadGame, deal: PadDeal) -> str:
    place, deals = game.number(deal), game.rules.deals
    if deal.id != game.next.id:
        return f"Correcting deal {place}"
    if not deals:
        return f"Deal {place}"
    return f"Deal {place} of {deals}" if place <= deals else f"Deal {place}, to settle the tie"


def _unsaved_corrections(pad: Pad) -> None:
    for deal in pad.game.unsaved:
        place = pad.game.number(deal)
        text.notice(f"Deal {place} has changes that aren’t on the score sheet yet.", "warning")
        if st.button(f"Go on correcting deal {place}", key=f"resume-{pad.id}-{deal.id}"):
            address.step_to(game=pad.id, correct=str(deal.id))


def _removed_deals(pad: Pad) -> None:
    game = pad.game
    for deal in game.removed:
        scores = game_menu.scores(game.names, [side.total for side in add_up(game.rules, deal)])
        label = text.label(f"Put back the removed deal: {scores}")
        if st.button(label, key=f"put-back-{pad.id}-{deal.id}"):
            pad.waiting.append(partial(PadGame.put_back, deal_id=deal.id))
            st.rerun()


def _deals(pad: Pad) -> None:
    game = pad.game
    for place, deal in enumerate(game.deals, 1):
        with st.expander(f"See or correct deal {place}"):
            for side, name in zip(add_up(game.rules, deal), game.names, strict=True):
                sheet.itemised(side, name)
            if st.button(f"Correct deal {place}", key=f"correct-{pad.id}-{deal.id}"):
                address.step_to(game=pad.id, correct=str(deal.id))


def _change(pad: Pad, edit: PadEdit) -> NoReturn:
    """And goes back to the next deal."""
    pad.waiting.append(edit)
    address.step_to(game=pad.id)
