"""The authority on a play: every fault in it, as causes rather than their knock-on effects."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from trainer.engine.budget import Budget, OverBudget
from trainer.engine.cards import Card, Cards, Rank, without
from trainer.engine.faults import Fault, How, Part, Rule
from trainer.engine.held_cards import take_from
from trainer.engine.melds import SHORTEST_MELD, Meld
from trainer.engine.places import Place, lay_out, table_of
from trainer.engine.play import Group, Groups, Play, cards_of
from trainer.engine.plays import Plays
from trainer.engine.plays.search import seek
from trainer.engine.plays.space import Space, Wanted
from trainer.engine.position import Position, Stage
from trainer.engine.rules import opening, pile, stock
from trainer.engine.rules.concealed import is_concealed
from trainer.engine.rules.discard import discard_faults, no_discard_fault
from trainer.engine.rules.going_out import (
    canastas_lacking,
    cards_to_keep,
    going_out_faults,
    melds_to_finish,
)
from trainer.engine.rules.lay_down import Demands
from trainer.engine.rules.melds import Shape, meld_to_join, wilds_are_owed
from trainer.engine.top_card import place_of_top, with_top

_LOOKING_FOR_A_WAY_OUT = 60_000


@dataclass(frozen=True, slots=True)
class Verdict:
    faults: tuple[Fault, ...]
    # The play in the very cards held, where it was written without suits.
    play: Play
    # Where a legal play leaves the player, with the discard on the pile. Unchanged if illegal.
    after: Position
    # The hand is empty, or so short that the turn can only end by going out.
    goes_out: bool = False
    concealed: bool = False

    @property
    def legal(self) -> bool:
        return not self.faults


def judge(position: Position, play: Play) -> Verdict:
    """Judge a claim, a lay-down and a discard, each in the position that the one before leaves."""
    if stop := _cannot_start(position, play):
        return Verdict((stop,), play, position)

    turn = _Turn(position)
    discard = [play.discard] if play.discard else []
    claim = turn.claim(play.claim, [*cards_of(play.lay), *discard]) if play.claim else ()
    lay = turn.lay(play.lay, discard) if play.lay else ()
    held = turn.position
    thrown = turn.discard(play.discard, position) if play.discard else None

    play = Play(claim, lay, thrown)
    if turn.faults:
        return Verdict(tuple(turn.faults), play, position)
    goes_out = play != Play() and len(held.hand) < cards_to_keep(held, laying=False)
    laid, rules = claim + lay, position.rules
    concealed = goes_out and is_concealed(rules, laid, melded_before=position.has_melded)
    return Verdict((), play, turn.position, goes_out, concealed)


def counted_points(position: Position, play: Play) -> int:
    """What a play's claim, or else its lay-down, is worth towards an opening."""
    top = position.top.rank if play.claim and position.top else None
    rules = position.rules
    places = lay_out(rules, (), play.claim or play.lay)
    return sum(rules.points(opening.counted_cards(rules, place.meld, top)) for place in places)


def must_go_out(position: Position) -> bool:
    """Whether partner's yes binds a player who has a way out. One too hard to find doesn't."""
    return bool(position.partner_says and position.rules.yes_is_binding and _has_way_out(position))


@lru_cache(maxsize=64)
def _has_way_out(position: Position) -> bool:
    try:
        return any(seek(Space(position, Wanted(goes_out=True)), Budget(_LOOKING_FOR_A_WAY_OUT)))
    except OverBudget:
        return bool(Plays(position, goes_out=True))


def _cannot_start(position: Position, play: Play) -> Fault | None:
    if play.claim:
        if position.stage is Stage.MELD:
            return Fault(Rule.OUT_OF_ORDER, How.DRAWN, cards=cards_of(play.claim), part=Part.CLAIM)
        blocked = pile.blocked_fault(position)
        return blocked and replace(blocked, part=Part.CLAIM)
    if position.stage is Stage.DRAW and (play.lay or play.discard):
        return Fault(Rule.OUT_OF_ORDER, How.NOT_DRAWN, cards=cards_of(play.lay))
    return None


class _Turn:
    """Carries on past a fault as if it had been allowed, so as to find the others."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.faults: list[Fault] = []

    def claim(self, groups: Groups, later: list[Card]) -> Groups:
        start = self.position
        top = start.pile[-1]
        groups, left = self._take((*start.hand, top), with_top(start, groups), later, Part.CLAIM)
        places = lay_out(start.rules, start.ours, groups, dead=start.dead_ranks, claiming=True)
        top_place, pair = place_of_top(start, places)
        faults: list[Fault] = []
        if top_place and pair:
            # A pair would also make the set long enough, with naturals enough.
            top_place.faults = [f for f in top_place.faults if f.rule not in _CURED_BY_A_PAIR]
            top_place.faults.insert(0, top_place.blame(pair))
        elif not top_place and not any(place.stray and top in place.added for place in places):
            how = How.SEQUENCE if top in cards_of(groups) else How.PLAIN
            faults.append(Fault(Rule.TOP_CARD_UNUSED, how, cards=(top,), rank=top.rank))

        demands = Demands.of(start, claiming=True)
        faults += _lay_down_faults(demands, places, top.rank, count=bool(top_place))
        picked = pile.pick_up(start.rules, start.pile)
        self.position = replace(
            _with_table(start, places, left + picked.to_hand),
            pile=picked.left,
            our_threes=start.our_threes + picked.laid_out,
        )
        if top_place:
            faults += self._claim_ending(demands, cards_of(groups))
        self._add(faults, Part.CLAIM)
        return groups

    def _claim_ending(self, demands: Demands, claimed: Cards) -> Iterable[Fault]:
        after = self.position
        lacking = canastas_lacking(after.rules, after.ours)
        staying_in = demands.ending_faults(lacking, demands.keep)
        if barred := pile.one_card_fault(demands.position) or next(staying_in, None):
            return [replace(barred, cards=claimed)]
        if len(after.hand) == 1 < demands.keep and _can_meld_last_card(after):
            return []
        return [
            replace(fault, rule=Rule.CANNOT_GO_OUT, how=How.NO_DISCARD)
            if fault.rule is Rule.MUST_DISCARD
            else fault
            for fault in self._cards_left(claimed)
        ]

    def lay(self, groups: Groups, later: list[Card]) -> Groups:
        start = self.position
        rules = start.rules
        groups, left = self._take(start.hand, groups, later, Part.LAY)
        demands = Demands.of(start, claiming=False)
        going_out = len(left) < demands.keep
        places = lay_out(rules, start.ours, groups, dead=start.dead_ranks, going_out=going_out)
        out = going_out and any(place.meld.is_canasta for place in places)
        faults = list(_lay_down_faults(demands, places, None, out=out))
        if not demands.allows_black_threes(len(left)):
            faults += [
                place.blame(Fault(Rule.BLACK_THREES, How.STAYING_IN, have=len(left)))
                for place in places
                if place.rank is Rank.BLACK_THREE and place.added and not place.faults
            ]
        self.position = _with_table(start, places, left)
        if stock.talon_spares_a_card(start):
            self.position = replace(self.position, talon_due=True)
        self._add([*faults, *self._cards_left(cards_of(groups))], Part.LAY)
        return groups

    def discard(self, written: Card, start: Position) -> Card:
        held = self.position
        (group,), left = self._take(held.hand, (Group((written,)),), [], Part.DISCARD)
        card = group.cards[0]
        if len(left) == len(held.hand):
            return card
        faults = [*discard_faults(held, card), *self._ending((card,))]
        if left and must_go_out(start):
            faults.append(Fault(Rule.PARTNER_SAID_YES, option="asking_partner", cards=left))
        self._add(faults, Part.DISCARD)
        self.position = replace(held, hand=left, pile=(*held.pile, card))
        return card

    def _take(
        self, held: Cards, groups: Groups, later: list[Card], part: Part
    ) -> tuple[Groups, Cards]:
        groups, left, missing = take_from(self.position.rules, held, groups, later)
        if missing:
            indices, cards = zip(*missing, strict=True)
            used = without(held, left)
            same = tuple(card for card in used if card.rank in {lost.rank for lost in cards})
            fault = Fault(Rule.NOT_IN_HAND, cards=cards, groups=indices, melds=(same,))
            self._add([fault], part)
        return groups, left

    def _cards_left(self, laid: Cards) -> list[Fault]:
        """What is wrong with the hand that a claim or a lay-down has left."""
        position = self.position
        if len(position.hand) < cards_to_keep(position, laying=False) or self._ending_told():
            return self._ending(laid)
        stuck = no_discard_fault(position)
        return [replace(stuck, cards=laid)] if stuck else []

    def _ending(self, cards: Cards) -> list[Fault]:
        """The faults of a hand too short to stay in with, told once in a turn."""
        position = self.position
        rules, hand = position.rules, position.hand
        if len(hand) >= cards_to_keep(position, laying=False) or self._ending_told():
            return []
        lacking = canastas_lacking(rules, position.ours)
        unfinished = tuple(meld.cards for meld in melds_to_finish(rules, position.ours))
        faults = going_out_faults(position, lacking, len(hand), unfinished=bool(unfinished))
        return [
            replace(f, cards=cards, melds=unfinished if f.rule is Rule.UNFINISHED_MELD else (hand,))
            for f in faults
        ]

    def _ending_told(self) -> bool:
        return any(fault.rule in _ENDINGS for fault in self.faults)

    def _add(self, faults: Iterable[Fault], part: Part) -> None:
        told = {(fault.rule, fault.rank) for fault in self.faults if fault.rank}
        self.faults += [replace(f, part=part) for f in faults if (f.rule, f.rank) not in told]


_CURED_BY_A_PAIR = (Rule.MELD_TOO_SHORT, Rule.TOO_FEW_NATURALS)
# After a card that isn't held, nobody can say how many are left.
_ENDINGS = (
    Rule.CANNOT_GO_OUT,
    Rule.PARTNER_SAID_NO,
    Rule.MUST_DISCARD,
    Rule.ONE_CARD_HAND,
    Rule.NOT_IN_HAND,
    Rule.UNFINISHED_MELD,
    Rule.PARTNER_NOT_IN_FOOT,
    Rule.NO_DISCARD_LEFT,
)


def _with_table(start: Position, places: list[Place], hand: Cards) -> Position:
    return replace(
        start,
        hand=hand,
        stage=Stage.MELD,
        ours=table_of(places),
        melded=True,
        opened_this_turn=start.opened_this_turn or not start.opened,
    )


def _lay_down_faults(
    demands: Demands,
    places: list[Place],
    top: Rank | None,
    *,
    count: bool = True,
    out: bool = False,
) -> Iterator[Fault]:
    start = demands.position
    for place in places:
        yield from place.faults
    wild = meld_to_join(start.rules, (place for place in places if place.before), None)
    if wild and start.rules.sets_take_wilds and wilds_are_owed(start.rules, len(wild.cards)):
        for place in places:
            if place is not wild and (wilds := tuple(c for c in place.added if c.is_wild)):
                fault = Fault(Rule.WILD_MELD_UNFINISHED, option="wild_meld_first", cards=wilds)
                yield place.blame(replace(fault, have=len(wild.cards)))
    # With no sound meld to count, the total would only distract from what is wrong.
    if not start.opened and count and any(not place.faults for place in places):
        yield from _opening_faults(demands, places, top, out)


def _opening_faults(
    demands: Demands, places: list[Place], top: Rank | None, out: bool
) -> Iterator[Fault]:
    rules = demands.position.rules
    counted = [opening.counted_cards(rules, place.meld, top) for place in places]
    shapes = [Shape.of(Meld.of(cards)) for cards in counted]
    total = sum(map(rules.points, counted))
    # A short meld is a fault already; its missing cards are not held against the total too.
    credit = sum(
        (SHORTEST_MELD - len(place.cards)) * rules.values[place.meld.cards[0].rank]
        for place in places
        if len(place.cards) < SHORTEST_MELD
    )
    credit += opening.WAIVED * any(opening.waives_minimum(rules, shape) for shape in shapes)
    pure = any(
        opening.serves_as_pure(rules, shape)
        or (len(place.cards) < SHORTEST_MELD and opening.is_pure(shape))
        for place, shape in zip(places, shapes, strict=True)
    )
    for fault in demands.opening_faults(total + credit, pure=pure, out=out):
        yield replace(
            fault,
            how=How.WITHOUT_TOP if top and not opening.counts_top_card(rules) else How.PLAIN,
            have=None if fault.have is None else total,
            cards=tuple(card for place in places for card in place.added),
            groups=tuple(index for place in places for index in place.groups),
            melds=tuple(cards for cards in counted if cards),
        )


def _can_meld_last_card(position: Position) -> bool:
    tries = (Play(lay=(Group(position.hand, meld.cards),)) for meld in position.ours)
    return any(judge(position, play).legal for play in tries)
