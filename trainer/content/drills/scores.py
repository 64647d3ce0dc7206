"""One side's cards at the end of a deal, to be counted."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from trainer.content.drills.dealer import Dealer, cards_in, points_in
from trainer.content.drills.question import Question
from trainer.content.drills.situations.going_out import canastas_to_go_out
from trainer.content.drills.words import scores as words
from trainer.content.exercise import Kind
from trainer.engine.cards import ACES_AND_SEVENS, Cards, Rank, copies, in_order
from trainer.engine.melds import CANASTA, Meld
from trainer.engine.rules.going_out import waits_for_partner
from trainer.engine.scoring import Entry, Item, Side, score_side
from trainer.engine.scoring.side import canasta_entry, tally_of
from trainer.engine.scoring.tally import CAUGHT_WITH, UNFINISHED_WILDS, WILD_CANASTAS

THREES = (Entry.RED_THREES, Entry.BLACK_THREES)
SEVENS_AND_ACES = (
    Entry.ACES_OR_SEVENS_CANASTAS,
    Entry.SEVENS_CANASTAS,
    Entry.HELD_ACES_OR_SEVENS,
    Entry.UNFINISHED_ACES_OR_SEVENS,
)
_NOT_PLAIN = (
    Entry.MIXED_CANASTAS,
    Entry.ACES_OR_SEVENS_CANASTAS,
    Entry.SEVENS_CANASTAS,
    Entry.SAMBAS,
)
_MOST_HELD = 6


class _Slip(NamedTuple):
    item: Item
    # What a learner might put down for it instead.
    points: int
    # Empty for the usual words.
    words: str = ""


def any_side(deal: Dealer) -> Question | None:
    return _count(deal, _side(deal, deal.threes()))


def side_with_threes(deal: Dealer) -> Question | None:
    most = copies(Rank.RED_THREE, deal.rules.packs)
    count = deal.rng.pick((1, 2, 3, most - 1, most, most))
    threes = deal.draw(count, deal.rules.is_laid_out)
    return _count(deal, _side(deal, threes, out=0.3), THREES)


def side_caught_with_a_red_three(deal: Dealer) -> Question | None:
    """In a hand where they are held, or else in a foot that was never taken up."""
    threes = deal.naturals(Rank.RED_THREE, deal.rng.between(1, 2))
    if deal.rules.red_threes_laid_out:
        return _count(deal, _side_with_a_foot(deal, threes), (Entry.HELD_RED_THREES,))
    deal.hold(threes)
    return _count(deal, _side(deal, deal.threes(), out=0.3), (Entry.HELD_RED_THREES,))


def side_with_a_foot_left(deal: Dealer) -> Question | None:
    return _count(deal, _side_with_a_foot(deal, ()), (Entry.HELD_POINTS,))


def side_with_two_of_a_rank(deal: Dealer) -> Question | None:
    rank, wilds = deal.rank(), deal.rng.between(0, 2)
    for _ in range(2):
        deal.lay(deal.set_of(rank, CANASTA, wilds))
    side = _side(deal, deal.threes(), out=0)
    score, kind = score_side(side), canasta_entry(deal.rules, deal.ours[0])
    item = next(item for item in score.items if item.kind is kind)
    slip = _Slip(item, item.points - (item.each or 0), words.one_bonus_for_two(rank))
    return _asked(side, slip) if item.each else None


def _side_with_a_foot(deal: Dealer, threes: Cards) -> Side:
    """One player never took it up, and it has these threes in it."""
    rules = deal.rules
    out = 0.4 if rules.has_partner and not waits_for_partner(rules) else 0
    side = _side(deal, deal.threes(), out)
    rest = deal.draw(rules.foot_size - len(threes), lambda card: card.rank is not Rank.RED_THREE)
    return replace(side, feet=(in_order(threes + rest),))


def side_with_sevens_or_aces(deal: Dealer) -> Question | None:
    rng, rank = deal.rng, deal.rank(ACES_AND_SEVENS)
    if size := rng.pick((0, 0, 4, 5, 6, CANASTA, CANASTA)):
        deal.lay(deal.set_of(rank, size))
    else:
        deal.hold(deal.naturals(rank, CAUGHT_WITH))
    return _count(deal, _side(deal, ()), SEVENS_AND_ACES)


def side_with_a_wild_meld(deal: Dealer) -> Question | None:
    deal.lay(Meld.of(deal.wilds(deal.rng.pick((5, 6, CANASTA, CANASTA)))))
    if deal.rules.foot_size:
        return _count(deal, _side(deal, (), out=0), WILD_CANASTAS + UNFINISHED_WILDS)
    return _count(deal, _side(deal, ()))


def _side(deal: Dealer, threes: Cards, out: float = 0.5) -> Side:
    """The cards of feet that were taken up are not made good: they would double the sums."""
    rules, rng = deal.rules, deal.rng
    players = deal.members
    went_out = rng.chance(out) and (players > 1 or not deal.hand)
    if went_out:
        canastas_to_go_out(deal)
    else:
        for _ in range(rng.between(bool(rules.foot_size and not deal.ours), 2)):
            deal.lay(deal.set_of(deal.rank(), CANASTA, rng.pick((0, 1, 2, 3))))
    holding = players - went_out
    dealt = players * rules.hand_size
    deal.add_melds(deal.ours, 0, dealt - holding * _MOST_HELD, own=True)
    each = max((dealt - cards_in(deal.ours) - 1) // max(holding, 1) + 1, rng.between(2, 4))
    hands = []
    for _ in range(holding):
        held, deal.hand = deal.hand + deal.wilds(rng.chance(0.25)), ()
        hands.append(in_order(held + deal.odd_cards(each - len(held))))
    ours = tuple(rng.shuffled(deal.ours))
    return Side(rules, ours, in_order(threes), (*[()] * went_out, *hands), went_out)


def _count(deal: Dealer, side: Side, about: tuple[Entry, ...] = ()) -> Question | None:
    score = score_side(side)
    slips = [s for item in score.items for s in _slips(side, item) if s.points != item.points]
    slips = deal.rng.shuffled(slip for slip in slips if not about or slip.item.kind in about)
    if not slips:
        return None
    return _asked(side, max(slips, key=_lure))


def _asked(side: Side, slip: _Slip) -> Question:
    score = score_side(side)
    said = words.miscount(slip.item, slip.points, score.total, side.rules, slip.words)
    hint = "Count the bonuses first, then the cards on the table. Then take away what is held."
    return Question(Kind.SCORE, said, hint, side=side, expect=str(score.total))


def _lure(slip: _Slip) -> tuple[bool, bool]:
    """A plus that has turned into a minus catches most people, and a plain bonus fewest."""
    return bool(slip.item.how), slip.points != 0 or slip.item.points < 0


def _slips(side: Side, item: Item) -> Iterator[_Slip]:
    rules = side.rules
    if item.kind in THREES:
        plain = item.count * rules.three_bonus
        yield _Slip(item, plain if plain != item.points else 0)
    elif item.kind is Entry.MELDED_POINTS:
        loose = points_in(rules, (meld for meld in side.ours if not meld.is_canasta))
        yield _Slip(item, item.count if item.how else loose)
    elif item.kind is Entry.HELD_POINTS and side.feet:
        in_foot = tally_of(Side(rules, feet=side.feet)).held_points
        yield _Slip(item, item.points + in_foot, words.foot_forgotten(in_foot))
    elif item.kind is Entry.WILD_CANASTAS and rules.foot_size:
        natural = rules.natural_canasta_bonus
        yield _Slip(item, item.count * natural, words.wild_as_natural(natural, item.each or 0))
    elif item.kind in _NOT_PLAIN:
        yield _Slip(item, item.count * rules.natural_canasta_bonus)
    elif item.points < 0 or item.kind is Entry.WENT_OUT:
        yield _Slip(item, 0)
