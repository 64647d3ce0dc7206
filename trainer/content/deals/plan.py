"""What the guide would have the learner do next. It sees only what the learner sees."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from trainer.bots import Level, choose
from trainer.content.deals.hands import by_rank, loose_cards, unfinished, wilds_in
from trainer.content.deals.layout import Layout
from trainer.content.deals.script import Aim, Twist
from trainer.content.deals.story import Story, has_run_too_long, this_turn
from trainer.engine.cards import Card, Cards, Rank, without
from trainer.engine.game import (
    Action,
    Ask,
    Claim,
    Discard,
    Draw,
    GameStage,
    Happened,
    Lay,
    LayOutThree,
    View,
    refusal,
)
from trainer.engine.game.referee import can_go_out
from trainer.engine.judge import judge
from trainer.engine.melds import CANASTA, SHORTEST_MELD
from trainer.engine.play import Group, Groups, Play
from trainer.engine.plays import Order, Plays
from trainer.engine.plays.wanted import Wanted
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import NO_CANASTA, canastas_lacking
from trainer.engine.rules.pile import PAIR

_WAYS_OUT_COMPARED = 20


@dataclass(frozen=True)
class Plan:
    """One action, or a lay-down and its discard. `aim` is the one that it meets, if any."""

    actions: tuple[Action, ...]
    aim: Aim | None = None


def plan(story: Story, view: View) -> Plan:
    for found in () if has_run_too_long(view) else _plans(story, view):
        if not refusal(view, found.actions[0]):
            return _with_discard(story, view, found)
    action = choose(view, Level.CLUB, Random(0))
    return _with_discard(story, view, Plan((action,)))


def _plans(story: Story, view: View) -> Iterator[Plan]:
    """The best first. Some may be illegal."""
    pending = story.pending(view)
    if view.stage is GameStage.THREE:
        yield Plan((LayOutThree(),))
    elif view.stage is GameStage.DRAW:
        top = view.table.pile[-1:]
        pair = by_rank(view.hand)[top[0].rank] if top else ()
        if story.reaches_the_foot(view.table.rules):
            # One card short of a canasta, which has a moment of its own.
            pair = pair[: CANASTA - 2]
        if Aim.TAKE_PILE in pending and view.position.opened and len(pair) >= PAIR:
            yield Plan((Claim((Group(top + pair),)),), Aim.TAKE_PILE)
        yield Plan((Draw(),))
    elif view.stage is GameStage.MELD and pending:
        yield from _going_out(story, view, pending)
        for aim, groups in _lay_downs(story, view, pending):
            if aim is Aim.CANASTA or not judge(view.playable, Play(lay=groups)).goes_out:
                yield Plan((Lay(groups),), aim)
    if view.stage in (GameStage.MELD, GameStage.DISCARD):
        yield from (Plan((Discard(card),)) for card in _spare_first(story, view.position, view))


def _going_out(story: Story, view: View, pending: list[Aim]) -> Iterator[Plan]:
    # A canasta and going out are a turn each, so that neither is lost in the other.
    due = pending == [Aim.GO_OUT] and Happened.CLAIMED not in this_turn(view)
    if not (due or view.bound) or not can_go_out(view):
        return
    if view.needs_consent or Twist.ASK in story.twists:
        yield Plan((Ask(),))
    if story.reaches_the_foot(view.table.rules):
        groups = Layout.of(story, view.position).groups
        if groups and judge(view.playable, Play(lay=groups)).goes_out:
            yield Plan((Lay(groups),), Aim.GO_OUT)
    ways = list(islice(Plays(view.playable, goes_out=True), _WAYS_OUT_COMPARED))
    for way in sorted(ways, key=lambda way: (not way.kept, len(way.groups))):
        yield Plan((Lay(way.groups),), Aim.GO_OUT)


def _lay_downs(story: Story, view: View, pending: list[Aim]) -> Iterator[tuple[Aim | None, Groups]]:
    if not view.position.opened:
        yield from ((Aim.OPEN, groups) for groups in openings(story, view.table.rules, view.hand))
        if simplest := Plays(view.playable).first(Order.SIMPLEST):
            yield Aim.OPEN, simplest.groups
        return
    held, ours = by_rank(view.hand), unfinished(view)
    new = [cards for rank, cards in held.items() if rank not in ours and cards[SHORTEST_MELD - 1 :]]
    new.sort(key=len, reverse=True)
    if Aim.MELD in pending:
        yield from ((Aim.MELD, (Group(cards),)) for cards in new)
    if story.reaches_the_foot(view.table.rules):
        yield from _by_way_of_the_foot(story, view, pending)
        return
    lacking = canastas_lacking(view.table.rules, view.position.ours)
    if Aim.CANASTA in pending or lacking != NO_CANASTA:
        # With nobody else to make them, the natural canastas come before any wild card is spent.
        pure = not view.table.rules.has_partner and lacking.natural >= max(lacking.total, 1)
        wilds = () if pure else wilds_in(view.hand)
        for rank, meld in ours.items():
            cards = (held[rank] + wilds)[: CANASTA - len(meld)]
            if len(meld) + len(cards) == CANASTA:
                yield Aim.CANASTA, (Group(cards, meld.cards[:1] if cards[0].is_wild else ()),)
        if added := tuple(Group(held[rank]) for rank in ours if held[rank]):
            yield None, added
    if len(ours) < lacking.total:
        yield from ((Aim.MELD, (Group(cards),)) for cards in new)


def _by_way_of_the_foot(
    story: Story, view: View, pending: list[Aim]
) -> Iterator[tuple[Aim, Groups]]:
    """The first canasta, then the whole hand, and otherwise only what finishes another."""
    layout = Layout.of(story, view.position)
    if Aim.CANASTA in pending:
        yield from ((Aim.CANASTA, (group,)) for group in layout.finishing)
    if Aim.TAKE_PILE in pending or view.position.partner_says is False:
        return
    if pending[0] is Aim.FOOT and Happened.CLAIMED not in this_turn(view):
        if layout.groups and len(layout.loose) <= 1:
            yield Aim.FOOT, layout.groups
        # A wild card that no canasta is waiting for must go wherever it can.
        ways = Plays(view.playable, wanted=Wanted(most_kept=1))
        if wilds_in(layout.loose) and (way := ways.first()):
            yield Aim.FOOT, way.groups
    for count in range(len(layout.finishing), 0, -1):
        yield Aim.CANASTA, layout.finishing[:count]


def openings(story: Story, rules: Rules, hand: Cards) -> Iterator[Groups]:
    """Whole ranks, one more at a time, and then with wild cards. Some fall short."""
    held = by_rank(hand)
    parts = {story.main: 2, story.second: 1, story.pair: -1}
    ranks = sorted(held, key=lambda r: (parts.get(r, 0), rules.points(held[r])), reverse=True)
    sets = [held[rank][: CANASTA - 1] for rank in ranks if len(held[rank]) >= SHORTEST_MELD]
    if sets:
        yield (Group(sets[0]),)
    jokers = tuple(card for card in hand if card.rank is Rank.JOKER)
    for count in range(2, len(sets) + 1):
        for used in range(len(jokers) + 1):
            first, second, *rest = sets[:count]
            yield tuple(map(Group, (first, second + jokers[:used], *rest)))


def _spare_first(story: Story, position: Position, view: View) -> list[Card]:
    """`position` is the view's, or what a lay-down will leave of it."""
    ours = unfinished(view)
    paired = story.pair if {Aim.TAKE_PILE, Aim.MELD} & set(story.pending(view)) else None

    def left_without(card: Card) -> tuple[float, ...]:
        hand = without(position.hand, [card])
        if not story.reaches_the_foot(position.rules):
            return (loose_cards(view, hand),)
        layout = Layout.of(story, replace(position, hand=hand))
        return layout.short, layout.gaps(discards=0), sum(layout.missing)

    def worth(card: Card) -> tuple[float, ...]:
        return (
            card.rank is not Rank.RED_THREE,
            card.is_wild,
            card.rank is paired,
            *left_without(card),
            card.rank in ours,
            card.rank is not story.spare,
        )

    return sorted(position.hand, key=worth)


def _with_discard(story: Story, view: View, found: Plan) -> Plan:
    (action,) = found.actions
    if not isinstance(action, Lay):
        return found
    for card in _spare_first(story, judge(view.position, Play(lay=action.groups)).after, view):
        if judge(view.position, Play(lay=action.groups, discard=card)).legal:
            return Plan((action, Discard(card)), found.aim)
    return found
