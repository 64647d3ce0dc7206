"""Why a legal play might be taken for an illegal one, and why it is not."""

from collections.abc import Iterator

from trainer.content.drills.seeds import drills_rule_of_five
from trainer.engine.cards import Rank
from trainer.engine.judge import Verdict, counted_points
from trainer.engine.melds import CANASTA, MeldKind
from trainer.engine.places import Place, lay_out
from trainer.engine.play import Play, cards_of
from trainer.engine.position import Position, Stage
from trainer.engine.rules.discard import may_be_thrown, must_be_left
from trainer.engine.rules.going_out import canastas_lacking, melds_to_finish
from trainer.engine.rules.melds import meld_to_join
from trainer.engine.rules.opening import counts_the_pair, counts_top_card, needs_pure_meld
from trainer.engine.rules.pile import PAIR, pair_only
from trainer.wording.cards import (
    a_or_counted,
    card_name,
    counted,
    rank_name,
    rank_plural,
    sentence,
    shown,
    spoken,
)
from trainer.wording.faults import sum_of
from trainer.wording.phrases import canastas_for_going_out

# An opening this close to the minimum has to be added up.
_CLOSE = 15


def doubt_settled(position: Position, verdict: Verdict) -> str:
    """Empty where there is nothing to doubt."""
    play = verdict.play
    doubts = [*_pile_doubts(position, play), *_opening_doubts(position, play)]
    for place in places_played(position, play):
        doubts += _meld_doubts(position, place)
    doubts += _ending_doubts(position, verdict)
    doubts += _doubts_about_what_is_left(position, verdict)
    return " ".join(doubts[:2])


def places_played(position: Position, play: Play) -> list[Place]:
    places = lay_out(position.rules, position.ours, play.groups)
    return [place for place in places if place.added]


def _pile_doubts(position: Position, play: Play) -> Iterator[str]:
    top = position.top
    if not play.claim or not top:
        return
    own = sum(card.rank is top.rank for card in cards_of(play.claim)) - 1
    name, names = rank_name(top.rank), rank_plural(top.rank)
    joins = meld_to_join(position.rules, position.ours, top.rank)
    homes = [place for place in places_played(position, play) if place.rank is top.rank]
    if top.is_wild:
        yield f"A {name} on top does not block the pile here: two more {names} take it."
    elif len(homes) > 1:
        yield (
            f"Your {names} are finished first, with other cards. That leaves the top card and your "
            "pair together, to start the next meld."
        )
    elif position.freezing_card and not pair_only(position.rules, ()):
        yield (
            f"The {card_name(position.freezing_card)} freezes the pile, but even a frozen pile can "
            f"be taken with two natural {names} from your hand."
        )
    elif own >= PAIR and joins:
        yield f"The pair from your hand takes the pile, and joins your side's {names}."
    elif own < PAIR and joins:
        yield f"The pile is not frozen, so the {name} can join your side's {names} without a pair."
    elif own < PAIR:
        yield f"The pile is not frozen, so one {name} and a wild card are as good as a pair."


def _opening_doubts(position: Position, play: Play) -> Iterator[str]:
    if position.opened:
        return
    yield from _opening_meld_doubts(position, play)
    need = position.minimum
    spare = counted_points(position, play) - need
    if not 0 <= spare <= _CLOSE:
        return
    margin = f"{spare} more than the {need}" if spare else f"exactly the {need}"
    when = f" in deal {position.deal}" if position.rules.deals else ""
    if play.claim and not counts_the_pair(position.rules):
        yield f"Even without the top card and your pair, you have {margin} that you need{when}."
    elif play.claim and not counts_top_card(position.rules):
        yield (
            "The top card doesn't count, but your pair does. That gives you "
            f"{margin} that you need{when}."
        )
    else:
        top = "The top card counts. " if play.claim else ""
        melds = tuple(group.cards for group in play.groups)
        yield f"{top}{sum_of(melds, position.rules)}: {margin} that you need{when}."


def _opening_meld_doubts(position: Position, play: Play) -> Iterator[str]:
    rules, top = position.rules, position.top
    melds = [place.meld for place in places_played(position, play)]
    pure = [meld for meld in melds if not meld.wilds]
    nearly = [meld for meld in melds if meld.rank and meld.wilds and len(meld) == CANASTA - 1]
    if nearly and not rules.mixed_canasta_in_opening:
        yield f"An opening may not hold a mixed canasta, but {shown(nearly[0].cards)} is one short."
    own_set = play.claim and top and [meld.rank for meld in pure] == [top.rank]
    if top and own_set and needs_pure_meld(rules) and rules.pair_counts:
        yield (
            f"The {rank_plural(top.rank)} are your meld with no wild card: you lay enough of them "
            "from your hand to make a meld without the top card."
        )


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
    elif meld.rank and not before and _follows_a_canasta(position, place):
        yield (
            f"Once a canasta of {rank_plural(meld.rank)} is finished, your side may start "
            f"another. {shown(meld.cards)} is a new meld."
        )
    elif meld.rank and wilds and drills_rule_of_five(rules) and position.opened:
        also = any(card.is_natural for card in place.added)
        yield (
            f"Your {rank_plural(meld.rank)} have {counted(meld.naturals, 'natural card')}"
            f"{', counting what you lay now' * also}, so the rule of five lets a wild card in."
        )
    elif wilds and meld.wilds > 1:
        yield (
            f"{shown(meld.cards)} has {counted(meld.naturals, 'natural')} and "
            f"{counted(meld.wilds, 'wild card')}, which is within the limit."
        )
    elif meld.rank is Rank.SEVEN and rules.pure_sevens:
        yield "Sevens may be melded, so long as no wild card goes with them."
    elif meld.rank and not before and meld_to_join(position.rules, position.theirs, meld.rank):
        yield f"The other side has {rank_plural(meld.rank)} too, but each side makes its own melds."


def _follows_a_canasta(position: Position, place: Place) -> bool:
    """A new meld, of a rank that the side has melded before. A claim has its own words for it."""
    claimed = position.stage is Stage.DRAW and meld_to_join(
        position.rules, position.ours, place.rank
    )
    return not claimed and any(meld.rank is place.rank for meld in position.ours)


def _ending_doubts(position: Position, verdict: Verdict) -> Iterator[str]:
    if position.partner_says is (not verdict.goes_out) and not position.rules.no_is_binding:
        yield "At this table, asking is only good manners. Your partner's answer does not bind you."
    if not verdict.goes_out:
        return
    needed = position.rules.canastas_to_go_out
    lacked, lacks = (canastas_lacking(position.rules, p.ours) for p in (position, verdict.after))
    if lacked.mixed or lacked.wild or (lacked.natural and position.rules.mixed_canastas_to_go_out):
        need = canastas_for_going_out(position.rules)
        yield f"Going out takes {need}, and one that you finish in the same turn counts."
    elif lacked.total and not lacks.total:
        need = a_or_counted(needed, "canasta")
        yield f"Going out takes {need}, and one that you finish in the same turn counts."
    if not verdict.play.discard and not verdict.after.hand:
        yield "You need not keep a card to discard as you go out."
    if melds_to_finish(position.rules, position.ours):
        yield "Sevens, natural aces and wild melds must be finished first. This play does that."
    elif position.rules.unfinished_melds_bar_going_out and any(
        meld.rank is Rank.ACE and not meld.is_canasta for meld in verdict.after.ours
    ):
        yield "Your aces have a wild card among them, so they need not be finished first."


def _doubts_about_what_is_left(position: Position, verdict: Verdict) -> Iterator[str]:
    rules, after, thrown = position.rules, verdict.after, verdict.play.discard
    if thrown and thrown.rank is Rank.RED_THREE and not rules.is_laid_out(thrown):
        yield "A red three is not laid out at this table. You throw it like any other card."
    if position.foot_waiting and not after.hand:
        then = "play from it in your next turn" if thrown else "play on from it at once"
        yield f"This is not going out, because your foot is waiting. You take it up, and {then}."
    elif after.talon_due and not after.hand:
        yield "You need keep only the discard, because your talon comes after it."
    elif must_be_left(position) and not thrown and not verdict.goes_out:
        empty, dead = not after.pile, after.dead_ranks
        free = [
            card
            for card in after.hand
            if may_be_thrown(rules, card.rank, empty_pile=empty, dead=card.rank in dead)
        ]
        if len(free) == 1 < len(after.hand):
            guarded = not may_be_thrown(rules, free[0].rank, empty_pile=True, dead=False)
            since = ", since the pile is not empty" if guarded else ""
            yield f"You must leave yourself a discard, and the {card_name(free[0])} will do{since}."
