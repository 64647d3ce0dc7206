"""The form for one deal. The browser holds the taps, so none is lost, and Python does the sums."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st
from pydantic import ValidationError

from trainer.engine.cards import RANKS, Card, Rank
from trainer.engine.rulebook import Rules
from trainer.engine.scoring import Entry, Side, entries, tally_of
from trainer.engine.scoring.tally import POINT_PENALTIES
from trainer.ui.pad.adding import CARD_VALUES, add_up, problems
from trainer.ui.pad.game import LONGEST_FIGURE, Deal, Game
from trainer.ui.pad.keeping import Pad
from trainer.ui.table.bridge import Data, Exchange, packed
from trainer.wording.cards import rank_name, sentence
from trainer.wording.scores import SPECIAL_HANDS, label

_HERE = Path(__file__).parent
_SCRIPTS = (_HERE.parent / "table/web/dom.js", _HERE / "form.js")
_KEY = "deal-form"
_GARBLED = "That didn’t reach the score pad in one piece. Please check the figures and try again."


def take_entries(pad: Pad) -> None:
    """Applies the browser's latest message to the pad. Call it before anything is drawn."""
    game = pad.game
    exchange = _exchange(pad)
    if not (message := exchange.receive()):
        return
    try:
        deal = Deal.model_validate({"id": game.open_deal.id, "sides": message.get("sides")})
    except ValidationError:
        deal = None
    if deal is None or len(deal.sides) != len(game.names):
        exchange.say({"problems": [_GARBLED]})
        return
    saving = message.get("save") is True
    found = problems(game.rules, deal, game.names) if saving else []
    exchange.say({"problems": found})
    edit = Game.saving if saving and not found else Game.entering
    pad.waiting.append(lambda latest: edit(latest, deal))


def deal_form(pad: Pad) -> None:
    game, exchange = pad.game, _exchange(pad)
    rules, deal = game.rules, game.open_deal
    data = {
        "deal": exchange.deal,
        "answered": exchange.answered[-1] if exchange.answered else None,
        "problems": exchange.reply["problems"] if exchange.reply else [],
        "names": game.names,
        "rows": [_row(rules, entry, most) for entry, most in entries(rules).items()],
        "longest": LONGEST_FIGURE,
        "sides": [side.model_dump(mode="json") for side in deal.sides],
        "sums": [{"total": side.total, "lines": side.lines} for side in add_up(rules, deal)],
        "save": "Save the correction" if game.correcting else f"Save deal {game.number(deal)}",
    }
    component: Callable[..., Any] = st.components.v2.component(
        "deal_form", js=_script(), isolate_styles=False
    )
    move = component(key=_KEY, data=packed(data), on_move_change=lambda: None).get("move")
    # After a server restart, the first message shows only in the return value.
    if exchange._is_new(move):
        exchange.late = move
        st.rerun()


def _exchange(pad: Pad) -> Exchange:
    return Exchange.at(_KEY, [pad.id, pad.game.open_deal.id, bool(pad.game.correcting)])


def _row(rules: Rules, entry: Entry, most: int) -> Data:
    row: Data = {"entry": entry, "label": label(entry), "rare": entry in POINT_PENALTIES}
    if entry is Entry.SPECIAL_HAND:
        choices = [(hand, sentence(words)) for hand, words in SPECIAL_HANDS.items()]
        return row | {"kind": "choice", "choices": choices}
    if entry in CARD_VALUES:
        return row | {"kind": "cards", "keys": card_keys(rules, entry)}
    return row | {"kind": "tick" if most == 1 else "count", "most": most}


def card_keys(rules: Rules, entry: Entry) -> list[tuple[int, str]]:
    """A key for each card value, with its cards, less any threes that have a row of their own."""
    ranks = defaultdict(list)
    for card in map(Card, RANKS):
        if entry is Entry.HELD_POINTS:
            value = tally_of(Side(rules, hands=((card,),))).held_points
        else:
            value = 0 if rules.is_laid_out(card) else card.value
        if value:
            ranks[value].append(card.rank)
    return [(value, _key_name(ranks[value])) for value in sorted(ranks, reverse=True)]


def _key_name(ranks: list[Rank]) -> str:
    plain = [rank for rank in ranks if Card(rank).is_natural]
    run = [f"{plain[0]} to {plain[-1]}"] if len(plain) > 2 else list(map(rank_name, plain))
    return sentence(", ".join(run + [rank_name(rank) for rank in ranks if rank not in plain]))


@cache
def _script() -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in _SCRIPTS)
