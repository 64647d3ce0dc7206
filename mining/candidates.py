"""Moments in the Master's own deals where its choice is far ahead of a tempting one."""

from collections.abc import Iterator
from enum import StrEnum
from random import Random
from typing import NamedTuple

from mining.playouts import Move, master, step
from mining.puzzle_view import PuzzleView
from trainer.bots import Level, Option
from trainer.bots.master.planner import MasterPlanner
from trainer.bots.player import play
from trainer.engine.cards import Card, Rank
from trainer.engine.game import Claim, Deal, Discard, Draw, GameStage, Lay, View, new_deal, play_of
from trainer.engine.play import Groups, cards_of
from trainer.engine.rulebook import Rules
from trainer.engine.rules.pile import freezes

LEAST_GAP = 80
# What a phone can show.
_MOST_IN_HAND, _MOST_IN_PILE, _MOST_MELDS = 15, 22, 17
# Nobody is tempted to freeze a smaller pile.
_WORTH_FREEZING = 5


class RightPlay(StrEnum):
    """The question that is asked, by the side of it that is right."""

    DISCARD = "discard"
    PILE = "pile"
    STOCK = "stock"
    MELD = "meld"
    HOLD = "hold"
    FREEZE = "freeze"
    NO_FREEZE = "no-freeze"
    GO_OUT = "go-out"
    PLAY_ON = "play-on"


class Contest(NamedTuple):
    verdict: RightPlay
    better: Option
    worse: Option
    # Who makes the worse play, if it is not just the other side of the question.
    tempts: str = ""

    @property
    def gap(self) -> int:
        return round(self.better.value - self.worse.value)


def moments(rules: Rules, seed: str) -> Iterator[Deal]:
    """A game's first deal, before each action, so that no score decides the play.

    It is left once the table is too crowded to show.
    """
    deal = new_deal(rules, seed)
    while deal.stage is not GameStage.OVER and sum(map(len, deal.table.melds)) <= _MOST_MELDS:
        *passed, after = step(deal)[1]
        yield from (deal, *passed)
        deal = after


def can_be_shown(view: View) -> bool:
    table, turn = view.table, view.table.turn
    plain = view.stage in (GameStage.DRAW, GameStage.MELD, GameStage.DISCARD) and view.stock > 0
    return (
        plain
        and not (turn.claim or turn.asked or turn.opened or turn.took_foot)
        and not any(map(table.rules.is_laid_out, view.hand))
        and len(view.hand) <= _MOST_IN_HAND
        and (len(table.pile) <= _MOST_IN_PILE or bool(table.rules.pile_cards_taken))
    )


def contests(shown: PuzzleView, *, laid: bool) -> list[Contest]:
    """`laid`: the player has melded in this turn, so only the discard is left to ask about."""
    view = shown.view
    planner = master(view)
    if view.stage is GameStage.DRAW:
        found = _of_the_draw(view, planner)
    else:
        found = _of_the_rest(view, planner, laid)
    return [contest for contest in found if contest.gap >= LEAST_GAP]


def _of_the_draw(view: View, planner: MasterPlanner) -> Iterator[Contest]:
    options = planner.draws(view.playable)
    claims = [option for option in options if isinstance(option.action, Claim)]
    draws = [option for option in options if isinstance(option.action, Draw)]
    yield from _either(RightPlay.PILE, claims, RightPlay.STOCK, draws)


def _of_the_rest(view: View, planner: MasterPlanner, laid: bool) -> Iterator[Contest]:
    position = view.position
    options = planner.finishes(position) if laid else planner.lay_downs(position)
    staying = [option for option in options if not option.goes_out]
    if out := [option for option in options if option.goes_out]:
        yield from _either(RightPlay.GO_OUT, out, RightPlay.PLAY_ON, staying)
        return
    if not staying:
        return
    best = _best(staying)
    throws = [option for option in staying if isinstance(option.action, Discard)]
    if throws and _laid(best):
        yield Contest(RightPlay.MELD, best, _best(throws))
    elif _may_freeze(view):
        wild = [option for option in throws if _thrown(option).is_wild]
        plain = [option for option in throws if option not in wild]
        yield from _either(RightPlay.FREEZE, wild, RightPlay.NO_FREEZE, plain)

    tried = {best.action}
    for level in (Level.CLUB, Level.BEGINNER):
        action = play(level.style, view, Random(0))
        if action in tried:
            continue
        tried.add(action)
        if isinstance(action, Lay) and not laid:
            if other := planner.laying(position, action.groups):
                more = len(cards_of(_laid(best))) >= len(cards_of(action.groups))
                yield Contest(RightPlay.MELD if more else RightPlay.HOLD, best, other, level)
        elif isinstance(action, Discard) and best in throws and not _thrown(best).is_wild:
            same = (option for option in throws if _thrown(option).rank is action.card.rank)
            yield from (Contest(RightPlay.DISCARD, best, other, level) for other in same)


def _may_freeze(view: View) -> bool:
    rules, pile = view.table.rules, view.table.pile
    return len(pile) >= _WORTH_FREEZING and freezes(rules, pile, Card(Rank.TWO))


def _either(
    this: RightPlay, these: list[Option], that: RightPlay, those: list[Option]
) -> Iterator[Contest]:
    if these and those:
        one, other = _best(these), _best(those)
        yield Contest(this, one, other) if one.value > other.value else Contest(that, other, one)


def _best(options: list[Option]) -> Option:
    return max(options, key=lambda option: option.value)


def _laid(option: Option) -> Groups:
    return option.action.groups if isinstance(option.action, Lay) else ()


def _thrown(option: Option) -> Card:
    last = option.actions[-1]
    assert isinstance(last, Discard)
    return last.card


def move_of(option: Option) -> Move:
    """What follows a draw or a claim is left to the Master, in each playout."""
    return play_of(option.actions[:1] if isinstance(option.action, Claim) else option.actions)
