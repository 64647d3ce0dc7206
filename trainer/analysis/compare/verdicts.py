"""One play under other rulebooks: each verdict, and the options that make it differ."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace

from trainer.analysis.compare.relevance import is_relevant
from trainer.engine.impossibilities import Impossibility, impossibilities
from trainer.engine.judge import Verdict, judge
from trainer.engine.melds import SHORTEST_MELD, in_sequence
from trainer.engine.play import Play
from trainer.engine.position import Position
from trainer.engine.rulebook import OPTIONS, Rulebook
from trainer.engine.suits import add_suits


@dataclass(frozen=True, slots=True)
class Comparison:
    # The same cards under this rulebook, with as many players as before if it allows that.
    position: Position
    # None if the position could not arise there, or if only the suits could settle the play.
    verdict: Verdict | None
    impossible: tuple[Impossibility, ...] = ()
    # Options that together turn the first rulebook's answer into this one, with none to spare.
    differences: tuple[str, ...] = ()

    @property
    def turns_on_suits(self) -> bool:
        return self.verdict is None and not self.impossible


def compare(position: Position, play: Play, books: Iterable[Rulebook]) -> tuple[Comparison, ...]:
    """The position's own rulebook comes first."""
    own = position.rules
    found = [_tried(position, play)]
    for book in books:
        if book.id != own.book.id:
            rules = book.rules_or_usual(own.players)
            other = _tried(replace(position, rules=rules), play)
            found.append(replace(other, differences=_differences(position, play, other)))
    return tuple(found)


def _tried(position: Position, play: Play) -> Comparison:
    suited = add_suits(position) if position.rules.sequences else position
    if impossible := impossibilities(suited):
        return Comparison(suited, None, impossible)
    if suited.hand != position.hand and _may_hold_a_sequence(play):
        return Comparison(position, None)
    return Comparison(suited, judge(suited, play))


def _may_hold_a_sequence(play: Play) -> bool:
    """Whether some group would be one, if its cards without a suit had the right one."""
    for group in play.claim + play.lay:
        suit = max((card.suit for card in group.cards), default="")
        cards = tuple(card._replace(suit=card.suit or suit) for card in group.cards)
        unsuited = not all(card.suit for card in group.cards)
        if unsuited and len(cards) >= SHORTEST_MELD and in_sequence(cards):
            return True
    return False


def _answer(tried: Comparison) -> Hashable:
    if tried.verdict:
        return frozenset((fault.rule, fault.rank, fault.need) for fault in tried.verdict.faults)
    return tuple(
        (found.key, found.how, found.cards and found.cards[0].rank) for found in tried.impossible
    )


def _differences(position: Position, play: Play, other: Comparison) -> tuple[str, ...]:
    """Puts back one option after another, and keeps those that the answer can't do without."""
    own, rules = position.rules, other.position.rules
    answer = _answer(other)
    if answer == _answer(_tried(position, play)):
        return ()
    blamed = {fault.option for fault in other.verdict.faults} if other.verdict else set()
    differing = [name for name in OPTIONS if getattr(own, name) != getattr(rules, name)]
    # Where either of two would do, the one that is put back last is the one that is named.
    differing.sort(key=lambda name: (is_relevant(rules, name), name in blamed))
    needed = []
    for name in differing:
        put_back = rules.changed(**{name: getattr(own, name)})
        if _answer(_tried(replace(position, rules=put_back), play)) == answer:
            rules = put_back
        else:
            needed.append(name)
    return tuple(sorted(needed, key=OPTIONS.index))
