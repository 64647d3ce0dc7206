"""Generated questions about discards and unseen cards, with their arithmetic."""

from collections.abc import Iterable, Mapping

from trainer.analysis.discards import DiscardRisk
from trainer.engine.cards import Card, Rank, copies
from trainer.engine.position import Position
from trainer.engine.rules.discard import bars_wilds
from trainer.wording.cards import (
    card_name,
    counted,
    joined,
    listed,
    number,
    rank_plural,
    sentence,
    spoken,
    with_article,
)
from trainer.wording.dialect import dialect
from trainer.wording.discards import AGAINST_KEEPERS, likely_percent, percent, stake, why

NONE_OF_THEM = "None of them"
IN_THE_PILE = "in the pile"


def _remembered(position: Position) -> str:
    """The table shows only the top of the pile."""
    if not position.pile:
        return "The pile is empty."
    return f"You remember what is in the pile: {spoken(position.pile)}."


def which_discard(position: Position) -> str:
    may_spend = not bars_wilds(position.rules) and any(c.is_wild for c in position.hand)
    wilds = ", without spending a wild card" if may_spend else ""
    return f"{_remembered(position)} Which is the safest discard{wilds}?"


def tempting_discard(position: Position, tempting: DiscardRisk, best: DiscardRisk) -> str:
    name = card_name(tempting.card)
    estimated = (
        f"The computer's estimates, {AGAINST_KEEPERS}, are {likely_percent(tempting)} and "
        f"{likely_percent(best)}."
    )
    return joined(
        f"The {name} is tempting, as your hand can spare it.",
        why(tempting, position),
        f"By the count, their chance of taking it is {percent(tempting)}, against {percent(best)} "
        f"for the {card_name(best.card)}.",
        "" if tempting.certain and best.certain else estimated,
        stake(tempting, position),
    )


def card_choice(card: Card) -> str:
    return sentence(with_article(card_name(card)))


def which_gift(position: Position) -> str:
    holds = position.next_holds
    seen = f"You saw the next player pick up {spoken(holds)}, still not played. " if holds else ""
    return f"{seen}Which of these discards would be certain to let the next player take the pile?"


def gifts(position: Position, risks: Iterable[DiscardRisk]) -> str:
    return " ".join(
        f"The {card_name(risk.card)} is {'certain' if risk.risk == 1 else 'not certain'}. "
        f"{why(risk, position)}"
        for risk in risks
    )


def places_of(position: Position, rank: Rank) -> dict[str, int]:
    """Where the cards of a rank that have been seen are, and how many in each place."""
    melds = position.ours + position.theirs + position.others
    places = {
        "in your hand": position.hand,
        "in the melds": tuple(card for meld in melds for card in meld.cards),
        IN_THE_PILE: position.pile,
        "known to be with the next player": position.next_holds,
    }
    counts = {place: sum(card.rank is rank for card in cards) for place, cards in places.items()}
    return {place: count for place, count in counts.items() if count}


def how_many_unseen(position: Position, rank: Rank) -> str:
    return f"{_remembered(position)} How many {rank_plural(rank)} have you not yet seen?"


def count_unseen(position: Position, rank: Rank, places: Mapping[str, int]) -> str:
    total = copies(rank, position.rules.packs)
    unseen = total - sum(places.values())
    seen = listed([f"{number(count)} {place}" for place, count in places.items()])
    sums = " − ".join(map(str, (total, *places.values())))
    packs = counted(position.rules.packs, dialect(position.rules).pack)
    return (
        f"{sentence(packs)} hold {number(total)} "
        f"{rank_plural(rank)}. You have seen {seen}: {sums} = {unseen}. The trap is to forget the "
        f"pile, and say {number(unseen + places[IN_THE_PILE])}. The fewer that are unseen, the "
        "less likely it is that the next player holds a pair."
    )
