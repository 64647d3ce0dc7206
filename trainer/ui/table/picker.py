"""Choosing among cards, and building a list of them, by tapping."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import streamlit as st
from pydantic import TypeAdapter

from trainer.engine.cards import RANKS, Card, Cards, copies, full_pack
from trainer.engine.rulebook import Rules
from trainer.ui.runtime.components import Data
from trainer.ui.table.component import TableChannel
from trainer.ui.table.display import card_data
from trainer.ui.table.faces import spoken, suited
from trainer.ui.table.feedback import CHOOSING_TITLES, UNREADABLE, Feedback, Resumed
from trainer.ui.table.moves import CHECK, MOST_CARDS, Ids, take
from trainer.ui.widgets import words

_IDS: TypeAdapter[list[str]] = TypeAdapter(Ids)


@dataclass(frozen=True)
class Picked:
    """A button was pressed with these cards chosen."""

    attempt: str
    button: str
    cards: Cards


def pick_cards(
    cards: Cards,
    *,
    key: str,
    buttons: Sequence[str] = (),
    respond: Callable[[Picked], Feedback | None],
    feedback: Feedback | Resumed | None = None,
) -> None:
    """A row of cards to choose among, in the order given. The rest is as in `card_table`."""

    def reply(said: Feedback, sent: Sequence[str] = ()) -> Data:
        shown = None if said.chosen is None else list(take(said.chosen, dict(held)))
        chosen_first = dict(sorted(held.items(), key=lambda item: item[0] not in (shown or sent)))
        return said.wording(CHOOSING_TITLES) | {
            "marks": list(take(said.wrong, chosen_first)),
            "show": shown,
        }

    held = {str(place): card for place, card in enumerate(cards)}
    faces = [card_data(card) for card in suited(cards)]
    channel = TableChannel.at(key, faces)
    channel.say_unasked(feedback, reply)
    if message := channel.receive():
        offered = [CHECK, *channel.offered(buttons)]
        try:
            names = _read_names(message.get("chosen"), held)
            button = offered[offered.index(message.get("button", ""))]
        except ValueError:
            channel.say(UNREADABLE.wording())
        else:
            chosen = tuple(card for name, card in held.items() if name in names)
            if answer := respond(Picked(message["attempt"], button, chosen)):
                channel.say(reply(answer, names))
    channel.show("pick", {"cards": faces, "buttons": list(buttons), "check": CHECK})


def card_picker(label: str, rules: Rules, *, key: str, cards: Cards = ()) -> Cards:
    """Builds a list of cards, in the order tapped, and returns it as it now stands.

    It starts from `cards`, and again whenever they change. Suits are asked for only where the
    rulebook has sequences, and no card can be taken more often than the packs hold it.
    """
    pack = dict.fromkeys(full_pack(1)) if rules.sequences else map(Card, RANKS)
    keys = {str(card): card for card in pack}
    channel = TableChannel.at(key, [list(keys), rules.packs])
    store = f"{key}:cards"
    if channel.given != cards:
        # A page that feeds the result back in must not overwrite taps that are still on their way.
        if channel.given is None or cards != st.session_state[store]:
            st.session_state[store] = cards
            channel.say({"buttons": None})
        channel.given = cards
    known = keys | {str(card): card for card in (*cards, *st.session_state[store])}
    if message := channel.receive():
        try:
            names = _read_names(message.get("cards"), known)
            st.session_state[store] = tuple(known[name] for name in names)
        except ValueError:
            channel.say({"buttons": None})
    current: Cards = st.session_state[store]
    kinds = {
        name: card_data(suited([card])[0])
        | {
            "name": spoken(card),
            "faces": [str(face) for face in suited([card] * 4)],
            "most": rules.packs if card.suit else copies(card.rank, rules.packs),
            "suit": card.suit,
        }
        for name, card in known.items()
    }
    channel.show(
        "picker",
        {
            "label": words.said(label),
            "keys": list(keys),
            "kinds": kinds,
            "cards": [str(card) for card in current],
            "most": MOST_CARDS,
        },
    )
    return current


def _read_names(message: object, known: Mapping[str, Card]) -> list[str]:
    names = _IDS.validate_python(message, strict=True)
    if not known.keys() >= set(names):
        raise ValueError("a card is not offered")
    return names
