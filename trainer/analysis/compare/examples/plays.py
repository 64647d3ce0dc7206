"""For each option that the judge reads, plays that it might decide, simplest first."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, cycle, islice, product

from trainer.analysis.compare.examples.melds import (
    QUEENS,
    canasta_tables,
    meld,
    samba,
    wilds,
    worth,
)
from trainer.analysis.compare.examples.trial import PlayTrial
from trainer.engine.cards import Rank
from trainer.engine.melds import CANASTA, FEWEST_NATURALS
from trainer.engine.rulebook import Rules
from trainer.engine.rules.opening import TOP_CARD_AND_PAIR
from trainer.engine.rules.pile import PAIR

__all__ = ["TRIALS", "PlayTrial", "any_trials"]

_MOST_OF_A_KIND = 8
_BORROWED = 8


def _scores(*tables: Rules) -> list[int]:
    return sorted({start for rules in tables for start, _ in rules.minimum_steps})


def _opening(a: Rules, b: Rules, *melds: str) -> Iterator[PlayTrial]:
    """These melds by themselves, and with enough beside them for either table's minimum."""
    yield PlayTrial(melds, ours=())
    for least in (1, max(a.minimum(0), b.minimum(0))):
        yield PlayTrial((*melds, *(worth(least) or ())), ours=())


def _shapes() -> list[tuple[int, int]]:
    counts = product(range(FEWEST_NATURALS, _MOST_OF_A_KIND + 1), range(1, _MOST_OF_A_KIND + 1))
    return sorted(counts, key=sum)


def _wild_counts(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    yield from (PlayTrial((meld("K", *shape),)) for shape in _shapes())
    for shape in _shapes():
        yield from _opening(a, b, meld("K", *shape))


def _wilds_on_canasta(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    for added, have in product(range(1, _MOST_OF_A_KIND), range(CANASTA // 2, -1, -1)):
        yield PlayTrial((f"{wilds(added)} on K",), ours=(meld("K", CANASTA - have, have),))


def _one_wild(rank: str) -> Callable[[Rules, Rules], Iterable[PlayTrial]]:
    return lambda a, b: (PlayTrial((meld(rank, naturals, 1),)) for naturals in range(2, CANASTA))


def _wild_melds(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    yield PlayTrial((wilds(3),))
    yield from _opening(a, b, wilds(CANASTA))


def _between_minimums(scores: Iterable[int], a: Rules, b: Rules) -> Iterator[PlayTrial]:
    for score in scores:
        least, most = sorted((a.minimum(score), b.minimum(score)))
        if least < most and (melds := worth(least, most)):
            yield PlayTrial(melds, ours=(), score=score)


def _by_deal(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    for score, deal in product(_scores(a, b), range(1, max(a.deals or 1, b.deals or 1) + 1)):
        least, most = sorted((a.minimum(score, deal), b.minimum(score, deal)))
        if least < most and (melds := worth(least, most)):
            yield PlayTrial(melds, ours=(), score=score, deal=deal)


def _cheap_canastas(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    canastas = (meld("4", CANASTA), meld("4", CANASTA - 1, 1), meld("2", CANASTA))
    for score, canasta, more in product([*_scores(a, b), -100], canastas, ((), ("5 5 5",))):
        yield PlayTrial((canasta, *more), ours=(), score=score, deal=a.deals or b.deals or 1)


def _opening_and_out(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    low = [meld(rank, CANASTA) for rank in "456"]
    cheap = [(low[0], "5 5 5 5"), (meld("4", CANASTA - 1, 1), "5 5 5 5"), low[:2], low]
    dear = ((*t, *aces) for aces in (("A A A A",), ()) for t in canasta_tables(a, b))
    hands = chain(cheap, [(low[0], samba("h"))], dear)
    # With so few left there is no talon to stay in with.
    stock = 1 if a.talon_spares_a_card or b.talon_spares_a_card else None
    deal = a.deals or b.deals or 1
    for melds, score in product(hands, _scores(a, b)):
        yield PlayTrial(
            (*melds,), discard="Q", keep="", ours=(), score=score, stock=stock, deal=deal
        )


def _all_mixed(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    ranks = ("A", "K", "Q", "J", "10", "9", "8")
    melds = [f"{meld(rank, 3)} {'Jk' if place < 4 else '2'}" for place, rank in enumerate(ranks)]
    return (PlayTrial(tuple(melds[:count]), ours=()) for count in range(1, len(melds) + 1))


def _opening_claims(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    aces = meld("A", TOP_CARD_AND_PAIR)
    for counted, score in product((TOP_CARD_AND_PAIR, PAIR), _scores(a, b)):
        short = max(a.minimum(score), b.minimum(score)) - counted * a.values[Rank.ACE]
        rest = worth(short, aces=False) or ()
        yield PlayTrial(claim=(aces, *rest), ours=(), pile="6 A", score=score)


def _going_out(trial: PlayTrial) -> Callable[[Rules, Rules], Iterable[PlayTrial]]:
    return lambda a, b: (replace(trial, ours=(*t, *trial.ours)) for t in canasta_tables(a, b))


def _pile_of(size: int) -> PlayTrial:
    under = islice(cycle(("6", "9", "4", "J", "8", "5", "10")), size - 1)
    return PlayTrial(claim=("K K K",), pile=" ".join((*under, "K")))


def _long_pile(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    most = max(max(rules.pile_cards_taken or 0, rules.smallest_pile) for rules in (a, b))
    yield _pile_of(most + 3)


def _one_card(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    yield PlayTrial(claim=("Q on Q",), keep="5", pile="6 4 Q")
    for stock in (None, 0):
        yield from _going_out(PlayTrial(claim=("Q on Q",), keep="5", pile="Q", stock=stock))(a, b)


def _asking(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    yield from _going_out(replace(_OUT, partner_says=False))(a, b)
    yield from _going_out(PlayTrial(discard="5", keep="Q", partner_says=True))(a, b)


def _these(*trials: PlayTrial) -> Callable[[Rules, Rules], Iterable[PlayTrial]]:
    return lambda a, b: trials


_OUT = PlayTrial(("Q on Q",), discard="5", keep="")
_KINGS = meld("K", CANASTA)

TRIALS: dict[str, Callable[[Rules, Rules], Iterable[PlayTrial]]] = {
    "foot_size": _these(PlayTrial(("K K K",), keep="", foot_waiting=True)),
    "red_threes_laid_out": _these(PlayTrial(discard="R3")),
    "black_threes_laid_out": _these(PlayTrial(discard="B3")),
    "max_wilds": _wild_counts,
    "wild_share": _wild_counts,
    "wilds_on_canasta": _wilds_on_canasta,
    "closed_canastas": _these(
        PlayTrial(("K on K",), ours=(_KINGS,)), PlayTrial((meld("K", CANASTA + 1),))
    ),
    "several_sets": _these(PlayTrial(("K K K",), ours=(meld("K", 5, 2),))),
    "eighth_card_going_out": _going_out(replace(_OUT, lay=("K on K",))),
    "dead_ranks": _these(
        PlayTrial(("K K K",), theirs=(meld("K", 5, 2),)), PlayTrial(("K on K",), ours=(_KINGS,))
    ),
    "pure_sevens": _one_wild("7"),
    "pure_aces": _one_wild("A"),
    "rule_of_five": _one_wild("K"),
    "wild_melds": _wild_melds,
    "wild_meld_first": _these(PlayTrial(("2 on K",), ours=(wilds(3), meld("K", 5)))),
    "sequences": _these(PlayTrial(("8h 9h 10h",))),
    "black_threes_melded": _going_out(replace(_OUT, lay=("B3 B3 B3 B3",))),
    "fewest_black_threes": _going_out(replace(_OUT, lay=("B3 B3 B3",))),
    "minimums": lambda a, b: _between_minimums(_scores(a, b), a, b),
    "minimum_below_zero": lambda a, b: _between_minimums([-100], a, b),
    "minimums_by_deal": _by_deal,
    "canasta_waives_minimum": _cheap_canastas,
    "concealed_waives_minimum": _opening_and_out,
    "opening_needs_pure_meld": _all_mixed,
    "wild_meld_is_pure": _these(PlayTrial(("Jk Jk 2", "A A A 2"), ours=())),
    "mixed_canasta_in_opening": lambda a, b: _opening(a, b, meld("K", 5, 2)),
    "opener_keeps_two": _opening_and_out,
    "talon_spares_a_card": _these(
        PlayTrial(("A A A A A", "K K K K", "J J J J"), discard="5", keep="", ours=())
    ),
    "top_card_counts": _opening_claims,
    "pair_counts": _opening_claims,
    "pile_freezes": _these(PlayTrial(claim=("Q on Q",), pile="2 6 Q")),
    "pile_cards_taken": _long_pile,
    "smallest_pile": lambda a, b: [_pile_of(min(a.smallest_pile, b.smallest_pile))],
    "wild_pair_takes_pile": _these(PlayTrial(claim=("2 2 2",), pile="6 2")),
    "top_card_onto_sequence": _these(
        PlayTrial(claim=("7h on 4h 5h 6h",), ours=("4h 5h 6h",), pile="Ks 7h")
    ),
    "natural_pair_always": _these(PlayTrial(claim=("Q on Q",), pile="6 Q")),
    "natural_and_wild_take_pile": _these(PlayTrial(claim=("K K 2",), pile="6 K")),
    "top_card_onto_canasta": _these(PlayTrial(claim=("K on K",), ours=(_KINGS,), pile="6 K")),
    "one_card_hand": _one_card,
    "wild_discard_barred": _these(PlayTrial(discard="2")),
    "empty_pile_guarded": _these(PlayTrial(discard="A", pile="")),
    "discard_must_be_left": _these(
        PlayTrial(("K K K",), keep="2 2"), PlayTrial(claim=("K K K",), keep="A 7", pile="K")
    ),
    "canastas_to_go_out": _going_out(_OUT),
    "natural_canastas_to_go_out": _going_out(_OUT),
    "mixed_canastas_to_go_out": _going_out(_OUT),
    "wild_canastas_to_go_out": _going_out(_OUT),
    "sambas_to_go_out": _going_out(_OUT),
    "unfinished_melds_bar_going_out": _going_out(replace(_OUT, ours=(QUEENS, "7 7 7"))),
    "partner_must_be_in_foot": _going_out(replace(_OUT, partner_in_foot=False)),
    "last_discard_forbidden": _going_out(_OUT),
    "must_discard": _going_out(PlayTrial(("5 5 5",), keep="")),
    "asking_partner": _asking,
    "first_answer_is_no": _asking,
}


def any_trials(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    """For an option with no trials of its own: the simplest few of every other's."""
    for trials in TRIALS.values():
        yield from islice(trials(a, b), _BORROWED)
