"""One side's cards at the end of a deal, to be counted."""

from collections.abc import Iterator
from typing import NamedTuple

from trainer.content.drills.dealer import Dealer, cards_in
from trainer.content.drills.question import Question
from trainer.content.drills.situations.going_out import canastas_to_go_out
from trainer.content.drills.words import scores as words
from trainer.content.exercise import Kind
from trainer.engine.cards import ACES_AND_SEVENS, Cards, in_order
from trainer.engine.melds import CANASTA, Meld
from trainer.engine.scoring import Entry, Item, Side, score_side
from trainer.engine.scoring.tally import CAUGHT_WITH, hands_a_side

THREES = (Entry.RED_THREES, Entry.BLACK_THREES)
SEVENS_AND_ACES = (
    Entry.ACES_OR_SEVENS_CANASTAS,
    Entry.HELD_ACES_OR_SEVENS,
    Entry.UNFINISHED_ACES_OR_SEVENS,
)
_MOST_HELD = 6


class _Slip(NamedTuple):
    item: Item
    # What a learner might put down for it instead.
    points: int


def any_side(deal: Dealer) -> Question | None:
    return _count(deal, _side(deal, deal.threes()))


def side_with_threes(deal: Dealer) -> Question | None:
    most = 2 * deal.rules.packs
    count = deal.luck.pick((1, 2, 3, most - 1, most, most))
    threes = deal.draw(count, deal.rules.is_laid_out)
    return _count(deal, _side(deal, threes, out=0.3), THREES)


def side_with_sevens_or_aces(deal: Dealer) -> Question | None:
    luck, rank = deal.luck, deal.rank(ACES_AND_SEVENS)
    if size := luck.pick((0, 0, 4, 5, 6, CANASTA, CANASTA)):
        deal.lay(deal.set_of(rank, size))
    else:
        deal.hold(deal.naturals(rank, CAUGHT_WITH))
    return _count(deal, _side(deal, ()), SEVENS_AND_ACES)


def side_with_a_wild_meld(deal: Dealer) -> Question | None:
    deal.lay(Meld.of(deal.wilds(deal.luck.pick((5, 6, CANASTA, CANASTA)))))
    return _count(deal, _side(deal, ()))


def _side(deal: Dealer, threes: Cards, out: float = 0.5) -> Side:
    rules, luck = deal.rules, deal.luck
    players = hands_a_side(rules)
    went_out = luck.chance(out) and (players > 1 or not deal.hand)
    if went_out:
        canastas_to_go_out(deal)
    else:
        for _ in range(luck.between(0, 2)):
            deal.lay(deal.set_of(deal.rank(), CANASTA, luck.pick((0, 1, 2, 3))))
    holding = players - went_out
    dealt = players * rules.hand_size
    deal.add_melds(deal.ours, 0, dealt - holding * _MOST_HELD, own=True)
    each = max((dealt - cards_in(deal.ours) - 1) // max(holding, 1) + 1, luck.between(2, 4))
    hands = []
    for _ in range(holding):
        held, deal.hand = deal.hand + deal.wilds(luck.chance(0.25)), ()
        hands.append(in_order(held + deal.odd_cards(each - len(held))))
    ours = tuple(luck.shuffled(deal.ours))
    return Side(rules, ours, in_order(threes), (*[()] * went_out, *hands), went_out)


def _count(deal: Dealer, side: Side, about: tuple[Entry, ...] = ()) -> Question | None:
    score = score_side(side)
    slips = [s for item in score.items for s in _slips(side, item) if s.points != item.points]
    slips = deal.luck.shuffled(slip for slip in slips if not about or slip.item.kind in about)
    if not slips:
        return None
    slip = max(slips, key=_lure)
    said = words.miscount(slip.item, slip.points, score.total)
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
        loose = sum(meld.points for meld in side.ours if not meld.is_canasta)
        yield _Slip(item, item.count if item.how else loose)
    elif item.kind in (Entry.MIXED_CANASTAS, Entry.ACES_OR_SEVENS_CANASTAS, Entry.SAMBAS):
        yield _Slip(item, item.count * rules.natural_canasta_bonus)
    elif item.points < 0 or item.kind is Entry.WENT_OUT:
        yield _Slip(item, 0)
