"""Mend an illegal play, or find why the hand has no legal one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from trainer.analysis.nearest import nearest_lay_down
from trainer.engine.cards import Card, Rank
from trainer.engine.faults import Fault, Rule
from trainer.engine.judge import judge
from trainer.engine.melds import Meld, MeldKind
from trainer.engine.play import Group, Groups, Play
from trainer.engine.plays import Order, Plays
from trainer.engine.plays.space import Wanted
from trainer.engine.position import Position, Stage
from trainer.engine.rules.discard import must_be_left
from trainer.engine.rules.melds import meld_to_join


@dataclass(frozen=True, slots=True)
class Obstacle:
    """Why nothing can be laid: the hand's best try, and its faults. No meld at all has neither."""

    best: Play | None = None
    faults: tuple[Fault, ...] = ()
    # False where the hand is too big to be sure of its best try.
    exact: bool = True


def nearest_play(position: Position, play: Play) -> Play | None:
    """A legal play with the fewest cards added, taken back or moved.

    None if the play meant to lay cards or take the pile, and the hand can't.
    """
    if position.stage is Stage.MELD:
        return _finish(position, Play(), play.claim + play.lay, play.discard, must_lay=True)
    tries = [(play.claim, play.lay)]
    if play.lay:
        tries.append((play.claim + play.lay, ()))
    fixes = []
    for claim, lay in tries:
        verdict = judge(position, Play(claim))
        if not claim or not verdict.legal:
            nearest = nearest_lay_down(position, claim, play.discard)
            if nearest is None:
                return None
            verdict = judge(position, nearest.play)
        fixes.append(_finish(verdict.after, verdict.play, lay, play.discard, must_lay=False))
    return min((fix for fix in fixes if fix), key=lambda fix: distance(play, fix), default=None)


def _finish(
    position: Position, so_far: Play, lay: Groups, discard: Card | None, *, must_lay: bool
) -> Play | None:
    fixes = []
    for groups in _lay_downs_near(position, lay, discard, must_lay):
        after = judge(position, Play(lay=groups)).after
        cards: Sequence[Card | None] = [None]
        if discard and after.hand and position.may_discard:
            cards = _discards_near(after, discard)
        for card in cards:
            whole = judge(position, Play(lay=groups, discard=card))
            if whole.legal:
                fixes.append(whole.play)
                break
    if not fixes and discard:
        # No discard will do, as when a red three is still to be laid out, or partner said yes.
        out = Plays(position, goes_out=True).first() if position.partner_says else None
        if out and out.groups != lay:
            return _finish(position, so_far, out.groups, discard, must_lay=must_lay)
        if lay or so_far.claim:
            return _finish(position, so_far, lay, None, must_lay=must_lay)
    best = min(fixes, key=lambda fix: distance(Play(lay=lay, discard=discard), fix), default=None)
    return best and replace(best, claim=so_far.claim)


def _lay_downs_near(
    position: Position, lay: Groups, discard: Card | None, must_lay: bool
) -> Iterator[Groups]:
    if lay and judge(position, Play(lay=lay)).legal:
        yield lay
        return
    if not (lay and must_lay):
        yield ()
    # A last card that can't be thrown may yet be melded.
    if (lay or len(position.hand) == 1) and (nearest := nearest_lay_down(position, lay, discard)):
        yield nearest.groups


def _discards_near(position: Position, meant: Card) -> list[Card]:
    """The card meant, and then the ones least likely to be missed."""
    held, values = Counter(card.rank for card in position.hand), position.rules.values
    return sorted(
        set(position.hand),
        key=lambda c: (
            c != meant,
            c.rank is not meant.rank,
            c.is_wild,
            held[c.rank],
            values[c.rank],
            c,
        ),
    )


Placing = tuple[Rank, str]


def placings(play: Play) -> Counter[Placing]:
    """Each card of a play, with where it goes."""
    placed: Counter[Placing] = Counter()
    for group in play.claim + play.lay:
        meld = Meld.of(group.on or group.cards)
        home = meld.cards[0].suit if meld.kind is MeldKind.SEQUENCE else meld.rank or "wild"
        placed.update((card.rank, home) for card in group.cards)
    if play.discard:
        placed[play.discard.rank, "pile"] += 1
    return placed


def distance(tried: Play, other: Play) -> int:
    """How many cards must be added, taken back or moved to turn one play into the other."""
    before, after = placings(tried), placings(other)
    taken_back = Counter(rank for rank, _ in (before - after).elements())
    added = Counter(rank for rank, _ in (after - before).elements())
    return (taken_back | added).total()


def obstacle(position: Position) -> Obstacle:
    """For a position with no legal lay-down or claim."""
    tries = Plays(position, wanted=Wanted(overlook_opening=True))
    if not tries.exact:
        return Obstacle(exact=False)
    if short := tries.first(Order.MOST_COUNTED):
        faults = judge(position, short.play).faults
        # The hand may have the points, but only by laying cards that it has to keep.
        if any(fault.rule is Rule.BELOW_MINIMUM for fault in faults):
            bare = Plays(position, wanted=Wanted(overlook_ending=True)).first()
            if bare and (bare.goes_out or must_be_left(position)):
                return Obstacle(bare.play, judge(position, bare.play).faults)
        return Obstacle(short.play, faults)
    loose = Plays(position, wanted=Wanted(overlook_opening=True, overlook_ending=True)).first()
    best = loose.play if loose else _plain_claim(position)
    return Obstacle(best, judge(position, best).faults) if best else Obstacle()


def _plain_claim(position: Position) -> Play | None:
    """The top card, with as much of a meld as the hand can give it."""
    if position.stage is Stage.MELD:
        return None
    top = position.top or Card(Rank.ACE)
    matching = [card for card in position.hand if card.rank is top.rank]
    ours = meld_to_join(position.rules, position.ours, top.rank)
    if len(matching) == 1 and not ours and not top.is_wild:
        matching += [card for card in position.hand if card.is_wild]
    return Play(claim=(Group((top, *matching[:2])),))
