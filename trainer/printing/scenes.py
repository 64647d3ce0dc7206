"""All that a puzzle gives, on paper: its facts, and then its cards in rows."""

from collections import Counter
from collections.abc import Iterator, Sequence

from reportlab.platypus import Flowable

from trainer.content.decisions.seats import OtherPlayer
from trainer.content.kinds import DecisionTask, PickTask, ScoreTask, Task
from trainer.content.kinds.play import GivenPlayTask
from trainer.engine.cards import Cards, in_order
from trainer.engine.melds import Meld, MeldKind, Melds
from trainer.engine.play import Group, Play
from trainer.engine.position import Position
from trainer.engine.scoring import Side
from trainer.engine.suits import SuitChooser, add_suits
from trainer.printing.cards import Fan, card_rows
from trainer.printing.facts import position_facts
from trainer.printing.typeface import SMALL, paragraph
from trainer.wording.cards import joined, meld_name
from trainer.wording.scores import how_it_ended

_HOLDERS = ("Left in your hand", "Left with partner", "Left with your other partner")
# With more cards than these in melds, a puzzle would not fit on a page.
_CROWDED = 56
_SQUARED_UP = "A figure under a card says how many of them the canasta holds."


def task_rows(task: Task, width: float) -> Iterator[Flowable]:
    if task.scene:
        others = task.others if isinstance(task, DecisionTask) else ()
        yield from position_rows(task.scene, width, others)
    if cards := task.exercise.cards:
        yield from loose_rows(cards, task.rules.packs, width, apart=isinstance(task, PickTask))
    if isinstance(task, GivenPlayTask):
        yield from play_rows("The play", task.verdict.play, task.position, width)
    if isinstance(task, ScoreTask):
        yield from side_rows(task.side, width)


def position_rows(
    position: Position, width: float, others: Sequence[OtherPlayer] = ()
) -> list[Flowable]:
    facts = " ".join(position_facts(position, others))
    return [paragraph(facts, SMALL + 1, spaceAfter=8), *table_rows(position, width)]


def table_rows(position: Position, width: float) -> list[Flowable]:
    """The melds, the pile and the hand."""
    shown = add_suits(position)
    ours = "Your side's" if position.rules.has_partner else "Your"
    crowded = _is_crowded(shown.ours + shown.theirs + shown.others)
    rows = {
        "Their melds": _melds(shown.theirs, crowded, shown.their_threes),
        "Third side's melds": _melds(shown.others, crowded),
        f"{ours} melds": _melds(shown.ours, crowded, shown.our_threes),
        "The pile": _pile(shown),
        "Your hand": [Fan(_sorted(shown.hand, by_suit=position.rules.sequences))],
    }
    rows_of_cards = [row for label, fans in rows.items() for row in card_rows(label, fans, width)]
    return [*rows_of_cards, *[paragraph(_SQUARED_UP, SMALL)] * crowded]


def _pile(position: Position) -> list[Fan]:
    """As on a table, the card that froze it lies crosswise."""
    pile, freezing = position.pile, position.freezing_card
    at = pile.index(freezing) if freezing else len(pile)
    under = pile[:-1]
    return [
        Fan(under[:at]),
        Fan(under[at : at + 1], crosswise=True),
        Fan(under[at + 1 :]),
        Fan(pile[-1:], pointer=" ← top card", crosswise=at == len(under)),
    ]


def _sorted(hand: Cards, *, by_suit: bool) -> Cards:
    if not by_suit:
        return in_order(hand)
    return tuple(sorted(in_order(hand), key=lambda card: card.suit if card.is_natural else "z"))


def _is_crowded(melds: Melds) -> bool:
    return sum(len(meld.cards) for meld in melds) > _CROWDED and any(map(_squares_up, melds))


def _squares_up(meld: Meld) -> bool:
    return meld.is_canasta and meld.kind is not MeldKind.SEQUENCE


def _melds(melds: Melds, crowded: bool, threes: Cards = ()) -> list[Fan]:
    squared = [meld for meld in melds if crowded and _squares_up(meld)]
    spread = (Fan(meld.cards) for meld in melds if meld not in squared)
    return [*map(_squared_up, squared), *spread, Fan(threes, pointer=" ← laid out")]


def _squared_up(meld: Meld) -> Fan:
    """One card of each rank in it."""
    counts = Counter(card.rank for card in meld.cards)
    shown = tuple(next(card for card in meld.cards if card.rank is rank) for rank in counts)
    return Fan(shown, counts=tuple(counts.values()))


def play_rows(label: str, play: Play, position: Position, width: float) -> list[Flowable]:
    """A play, in the suits that its cards have in `position_rows`."""
    shown = add_suits(position)
    unused = [*shown.pile[-1:] * bool(play.claim), *shown.hand, *shown.pile[:-1]]
    spare = SuitChooser(position.rules.packs, shown.seen)

    def suited(cards: Cards) -> Cards:
        found = []
        for card in cards:
            same = [c for c in unused if c.rank is card.rank and card.suit in ("", c.suit)]
            found.append(unused.pop(unused.index(same[0])) if same else spare.cards((card,))[0])
        return tuple(found)

    def fan(group: Group, when: str) -> Fan:
        onto = f"on {meld_name(Meld.of(group.on))}" if group.on else ""
        return Fan(suited(group.cards), ", ".join(filter(None, (when, onto))))

    fans = [fan(group, "to take the pile") for group in play.claim]
    fans += [fan(group, "afterwards" if play.claim else "") for group in play.lay]
    fans += [Fan(suited((play.discard,)), "discard")] if play.discard else []
    return card_rows(label, fans, width)


def loose_rows(cards: Cards, packs: int, width: float, *, apart: bool = False) -> list[Flowable]:
    return card_rows("The cards", [Fan(SuitChooser(packs, cards).cards(cards), apart=apart)], width)


def side_rows(side: Side, width: float) -> list[Flowable]:
    melded = tuple(card for meld in side.ours for card in meld.cards)
    suits = SuitChooser(side.rules.packs, sum(side.hands + side.feet, melded + side.threes))
    crowded = _is_crowded(side.ours)
    rows = card_rows("Melds", _melds(suits.melds(side.ours), crowded), width)
    rows += card_rows("Threes laid out", [Fan(suits.cards(side.threes))], width)
    for holder, hand in zip(_HOLDERS, side.hands, strict=False):
        rows += card_rows(holder, [Fan(suits.cards(hand))], width)
    for foot in side.feet:
        rows += card_rows("A foot never picked up", [Fan(suits.cards(foot))], width)
    said = joined(how_it_ended(side), _SQUARED_UP if crowded else "")
    return [paragraph(said, SMALL + 1, spaceAfter=8), *rows]
