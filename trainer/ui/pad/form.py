"""The form for one deal. The browser holds the taps, so none is lost, and Python does the sums."""

from collections import defaultdict
from collections.abc import Sequence

from pydantic import ValidationError

from trainer.engine.cards import RANKS, Card, Rank
from trainer.engine.places import lay_out
from trainer.engine.play import Group
from trainer.engine.rulebook import Rules
from trainer.engine.scoring import Entry, Side, entries, tally_of
from trainer.engine.scoring.tally import POINT_PENALTIES
from trainer.ui import assets
from trainer.ui.pad.game import LONGEST_FIGURE, PadDeal
from trainer.ui.pad.message import FormMessage
from trainer.ui.pad.state import Pad, Pads
from trainer.ui.pad.sums import CARD_VALUES, Sum, add_up
from trainer.ui.runtime.channel import Channel
from trainer.ui.runtime.components import Data
from trainer.wording.cards import rank_name, sentence
from trainer.wording.dialect import in_table_words
from trainer.wording.scores import label, special_hand_choices

_KEY = "deal-form"
# Enough under any rules.
_THREES_IN_A_MELD = 4
_GARBLED = "That didn’t reach the score pad in one piece. Please check the figures and try again."


def take_entries(pads: Pads, correcting: str) -> bool:
    """Applies the browser's latest message to its game, whichever game or deal is now on show.

    Returns whether it finished the correction that is on show.
    """
    channel = _channel()
    if not (message := channel.receive()) or not pads.open:
        return False
    here = _form(pads.open, pads.open.game.to_show(correcting))
    try:
        sent = FormMessage.model_validate(here | dict(message))
    except ValidationError:
        sent = None
    pad = pads.by_id.get(sent.game) if sent else None
    if not (sent and pad and sent.fits(pad.game)):
        channel.say({"problems": [_GARBLED], "form": here})
        return False
    found, form = sent.problems(pad.game), sent.model_dump(include=set(here))
    pad.waiting.append(sent.applied_to)
    said = [in_table_words(problem, pad.game.rules, pad.game.own_words) for problem in found]
    channel.say({"problems": said, "form": form})
    return sent.correcting and sent.save and not found and form == here


def deal_form(pad: Pad, deal: PadDeal) -> bool:
    """Whether it has a message that `take_entries` did not see, as after a server restart."""
    game, channel = pad.game, _channel()
    rules, form, reply = game.rules, _form(pad, deal), channel.reply
    data = {
        "form": form,
        "answered": list(channel.answered),
        "problems": reply["problems"] if reply and reply["form"] == form else [],
        "names": game.names,
        "rows": [_row(rules, entry, most) for entry, most in entries(rules).items()],
        "longest": LONGEST_FIGURE,
        "sides": [side.model_dump(mode="json") for side in deal.sides],
        "sums": [_sum(rules, side, game.own_words) for side in add_up(rules, deal)],
        "save": "Save the correction" if form["correcting"] else f"Save deal {game.number(deal)}",
    }
    script = assets.read(__file__, "../table/web/dom.js", "form.js")
    return channel.mount("deal_form", script, data)


def _channel() -> Channel:
    """One for every game and deal, since each message says which it is for."""
    return Channel.at(_KEY, "")


def _form(pad: Pad, deal: PadDeal) -> Data:
    return {"game": pad.id, "id": deal.id, "correcting": deal.id != pad.game.next.id}


def _sum(rules: Rules, side: Sum, kept: Sequence[str]) -> Data:
    lines = tuple((in_table_words(words, rules, kept), points) for words, points in side.lines)
    return {"total": side.total, "lines": lines}


def _row(rules: Rules, entry: Entry, most: int) -> Data:
    name = in_table_words(label(entry, rules), rules)
    row: Data = {"entry": entry, "label": name, "rare": entry in POINT_PENALTIES}
    if entry is Entry.SPECIAL_HAND:
        return row | {"kind": "choice", "choices": list(special_hand_choices(rules).items())}
    if entry in CARD_VALUES:
        return row | {"kind": "cards", "keys": card_keys(rules, entry)}
    return row | {"kind": "tick" if most == 1 else "count", "most": most}


def card_keys(rules: Rules, entry: Entry) -> list[tuple[int, str]]:
    """A key for each card value, with its cards, less any threes that have a row of their own."""
    ranks = defaultdict(list)
    for card in map(Card, RANKS):
        if entry is Entry.HELD_POINTS:
            value = tally_of(Side(rules, hands=((card,),))).held_points
        elif card.is_three and not _may_be_melded(rules, card):
            value = 0
        else:
            value = rules.values[card.rank]
        if value:
            ranks[value].append(card.rank)
    return [(value, _key_name(ranks[value])) for value in sorted(ranks, reverse=True)]


def _may_be_melded(rules: Rules, three: Card) -> bool:
    (place,) = lay_out(rules, (), (Group((three,) * _THREES_IN_A_MELD),))
    return not place.faults


def _key_name(ranks: list[Rank]) -> str:
    plain = [rank for rank in ranks if Card(rank).is_natural]
    span = [f"{plain[0]} to {plain[-1]}"] if len(plain) > 2 else list(map(rank_name, plain))
    return sentence(", ".join(span + [rank_name(rank) for rank in ranks if rank not in plain]))
