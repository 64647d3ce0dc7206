"""Why a legal play might be taken for an illegal one, and why it is not."""

from collections.abc import Iterator

from trainer.engine.cards import Rank
from trainer.engine.judge import Verdict, counted_points
from trainer.engine.melds import CANASTA, MeldKind
from trainer.engine.places import Place, lay_out
from trainer.engine.play import Play, cards_of
from trainer.engine.position import Position
from trainer.engine.rules.going_out import canastas_in
from trainer.engine.rules.melds import meld_to_join
from trainer.engine.rules.opening import counts_top_card
from trainer.engine.rules.pile import pair_only
from trainer.wording.cards import (
    card_name,
    counted,
    rank_name,
    rank_plural,
    sentence,
    shown,
    spoken,
)
from trainer.wording.faults import sum_of

# An opening this close to the minimum has to be added up.
_CLOSE = 15


def doubt_settled(position: Position, verdict: Verdict) -> str:
    """Empty where there is nothing to doubt."""
    play = verdict.play
    doubts = [*_pile_doubts(position, play), *_opening_doubts(position, play)]
    for place in places_played(position, play):
        doubts += _meld_doubts(position, place)
    doubts += _ending_doubts(position, verdict)
    return " ".join(doubts[:2])


def places_played(position: Position, play: Play) -> list[Place]:
    places = lay_out(position.rules, position.ours, play.claim + play.lay)
    return [place for place in places if place.added]


def _pile_doubts(position: Position, play: Play) -> Iterator[str]:
    top = position.top
    if not play.claim or not top:
        return
    own = sum(card.rank is top.rank for card in cards_of(play.claim)) - 1
    name, names = rank_name(top.rank), rank_plural(top.rank)
    joins = meld_to_join(position.rules, position.ours, top.rank)
    if position.freezing_card and not pair_only(position.rules, ()):
        yield (
            f"The {card_name(position.freezing_card)} freezes the pile, but even a frozen pile can "
            f"be taken with two natural {names} from your hand."
        )
    elif own >= 2 and joins:
        yield f"The pair from your hand takes the pile, and joins your side's {names}."
    elif own < 2 and joins:
        yield f"The pile is not frozen, so the {name} can join your side's {names} without a pair."
    elif own < 2:
        yield f"The pile is not frozen, so one {name} and a wild card are as good as a pair."


def _opening_doubts(position: Position, play: Play) -> Iterator[str]:
    need = position.minimum
    spare = counted_points(position, play) - need
    if position.opened or not 0 <= spare <= _CLOSE:
        return
    margin = f"{spare} more than the {need}" if spare else f"exactly the {need}"
    if play.claim and not counts_top_card(position.rules):
        yield f"Even without the top card and your pair, you have {margin} that you need."
    else:
        top = "The top card counts. " if play.claim else ""
        melds = tuple(group.cards for group in play.claim + play.lay)
        yield f"{top}{sum_of(melds)}: {margin} that you need."


def _meld_doubts(position: Position, place: Place) -> Iterator[str]:
    meld, rules = place.meld, position.rules
    before = len(place.cards) - len(place.added)
    wilds = any(card.is_wild for card in place.added)
    if meld.kind is MeldKind.WILD:
        yield "At this table, wild cards can make a meld by themselves."
    elif meld.kind is MeldKind.SEQUENCE:
        grown = "A sequence may grow at either end, and " if before else ""
        yield sentence(f"{grown}{shown(meld.cards)} is an unbroken run in one suit.")
    elif meld.rank is Rank.BLACK_THREE:
        yield "Black threes may be melded here, because you are going out."
    elif before >= CANASTA:
        spoilt = " It now counts as a mixed one." if wilds and meld.wilds == 1 else ""
        yield f"A finished canasta can still take {spoken(place.added)}.{spoilt}"
    elif wilds and meld.rank is Rank.ACE and rules.pure_aces:
        since = "these have had one since the opening" if before else "this is your opening"
        yield f"Aces take wild cards only if they get one in the opening, and {since}."
    elif wilds and meld.wilds > 1:
        yield (
            f"{shown(meld.cards)} has {counted(meld.naturals, 'natural')} and "
            f"{counted(meld.wilds, 'wild card')}, which is within the limit."
        )
    elif meld.rank is Rank.SEVEN and rules.pure_sevens:
        yield "Sevens may be melded, so long as no wild card goes with them."
    elif meld.rank and not before and meld_to_join(position.rules, position.theirs, meld.rank):
        yield f"The other side has {rank_plural(meld.rank)} too, but each side makes its own melds."


def _ending_doubts(position: Position, verdict: Verdict) -> Iterator[str]:
    if position.partner_says is (not verdict.goes_out) and not position.rules.no_is_binding:
        yield "At this table, asking is only good manners. Your partner's answer does not bind you."
    if not verdict.goes_out:
        return
    had, has = (canastas_in(position.rules, p.ours).total for p in (position, verdict.after))
    needed = position.rules.canastas_to_go_out
    if had < needed <= has:
        need = "a canasta" if needed == 1 else counted(needed, "canasta")
        yield f"Going out takes {need}, and one that you finish in the same turn counts."
    if not verdict.play.discard and not verdict.after.hand:
        yield "You need not keep a card to discard as you go out."
