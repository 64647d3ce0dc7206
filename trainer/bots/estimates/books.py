"""Books: where a side may have several of a rank, or needs some of each kind for going out."""

from functools import lru_cache
from typing import NamedTuple

from trainer.bots.estimates import weights
from trainer.bots.estimates.chances import arrivals
from trainer.engine.cards import Card, Rank
from trainer.engine.melds import CANASTA, Meld, Melds
from trainer.engine.rulebook import Rules
from trainer.engine.rules.going_out import Canastas, canastas_lacking, canastas_needed
from trainer.engine.rules.melds import Shape, has_several_sets, is_wild_meld, set_faults
from trainer.engine.scoring.side import canasta_bonus


class Hopes(NamedTuple):
    """What a side expects of the rest of a deal."""

    rules: Rules
    # The share of the unseen cards that will come its way, and what a wild card is worth to it.
    share: float
    wild: float


@lru_cache(maxsize=1_024)
def bonus(rules: Rules, rank: Rank | None, *, mixed: bool) -> int:
    """For a canasta of this rank, or with none for a wild one."""
    if rank is None:
        return rules.wild_canasta_bonus
    last = Card(Rank.TWO if mixed else rank)
    return canasta_bonus(rules, Meld.of([*[Card(rank)] * (CANASTA - 1), last]))


@lru_cache(maxsize=4_096)
def room_for_wilds(rules: Rules, rank: Rank, wilds: int) -> int:
    """How many more wild cards could help to finish a set that has this many."""
    before = Shape(2, wilds)
    return sum(
        not any(set_faults(rules, rank, before, Shape(CANASTA - total, total), opening=False))
        for total in range(wilds + 1, CANASTA - 1)
    )


def has_wild_books(rules: Rules) -> bool:
    """Whether a side may make one after another."""
    return has_several_sets(rules) and is_wild_meld(rules, CANASTA, opening=False)


def wild_price(rules: Rules, usual: float) -> float:
    """Where there is always another wild book to start, a wild card is worth its share of one."""
    in_a_book = weights.PATIENCE * rules.wild_canasta_bonus / CANASTA
    return max(usual, in_a_book * has_wild_books(rules))


@lru_cache(maxsize=32_768)
def books_to_come(hopes: Hopes, rank: Rank | None, laid: Shape, held: int, unseen: int) -> float:
    """The bonuses that an unfinished meld, and the books after it, are likely to earn."""
    earned = _earned(hopes.rules, rank, laid, hopes.wild)
    return sum(
        chance * earned[min(held + count, len(earned) - 1)]
        for count, chance in enumerate(arrivals(unseen, hopes.share))
    )


@lru_cache(maxsize=4_096)
def _earned(rules: Rules, rank: Rank | None, laid: Shape, wild: float) -> tuple[float, ...]:
    """By the number of cards of its kind that the side gets in all."""

    def with_more(meld: Shape, cards: int) -> float:
        short = CANASTA - meld.size - cards
        if short <= 0:
            return bonus(rules, rank, mixed=bool(meld.wilds)) + with_more(Shape(), -short)
        if rank is None:
            return cards * wild
        if short > room_for_wilds(rules, rank, meld.wilds):
            return 0
        return max(0, bonus(rules, rank, mixed=True) - wild * short)

    return tuple(with_more(laid, cards) for cards in range(4 * CANASTA))


def minds_kinds(rules: Rules) -> bool:
    """Whether the dearest canastas alone are not enough for going out."""
    needed = canastas_needed(rules)
    return bool(needed.mixed or needed.wild)


def kinds_made(rules: Rules, lacking: Canastas) -> float:
    """The worth of the books made for going out. Mixed ones can wait until the others are there."""
    needed = canastas_needed(rules)
    made = needed.less(lacking)
    worth: float = weights.NEEDED_BOOK * (made.natural + made.mixed + made.wild)
    worth += made.wild * towards_a_wild_book(CANASTA, 0)
    return worth + weights.LAST_BOOKS * made.mixed * (not lacking.natural and not lacking.wild)


def towards_a_wild_book(laid: int, held: int) -> float:
    """For a side that can't go out without one."""
    return weights.SAVED_WILD * min(CANASTA, laid + held) + weights.WILD_MELD_DOWN * bool(laid)


def cards_short(rules: Rules, melds: Melds) -> list[int]:
    """For each canasta that a side still needs for going out, the cards that it lacks at best."""
    lacking = canastas_lacking(rules, melds)
    unfinished = sorted((meld for meld in melds if not meld.is_canasta), key=len, reverse=True)
    short: list[int] = []
    if minds_kinds(rules):
        clean = [meld for meld in unfinished if not meld.wilds][: lacking.natural]
        wild = [meld for meld in unfinished if not meld.naturals][: lacking.wild]
        short = _short(clean, lacking.natural) + _short(wild, lacking.wild)
        unfinished = [meld for meld in unfinished if meld not in clean + wild]
    return short + _short(unfinished, max(max(lacking) - len(short), lacking.mixed))


def _short(melds: list[Meld], wanted: int) -> list[int]:
    return [*(CANASTA - len(meld) for meld in melds), *[CANASTA] * wanted][:wanted]
