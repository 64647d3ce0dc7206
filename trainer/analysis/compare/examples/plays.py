"""For each option that the judge reads, plays that it might decide, simplest first."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice, product

from trainer.analysis.compare.examples.melds import (
    MeldTexts,
    canasta_tables,
    meld,
    samba,
    wilds,
    worth,
)
from trainer.engine.cards import NATURAL_RANKS, Card, points, without
from trainer.engine.melds import CANASTA, FEWEST_NATURALS
from trainer.engine.play import Play, cards_of
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.engine.rules.opening import TOP_CARD_AND_PAIR
from trainer.notation.cards import read_card, read_cards, read_groups, read_melds

_QUEENS = "Q Q Q"
_MOST_OF_A_KIND = 8
_SPARE_CARDS = 3
_BORROWED = 8


@dataclass(frozen=True)
class PlayTrial:
    """A play and its setting. The hand is the cards played and those in `keep`."""

    lay: MeldTexts = ()
    claim: MeldTexts = ()
    discard: str = ""
    # None for some odd cards, enough to play on with.
    keep: str | None = None
    ours: MeldTexts = (_QUEENS,)
    theirs: MeldTexts = ()
    pile: str = "6"
    score: int = 0
    partner_says: bool | None = None
    stock: int | None = None

    def at(self, rules: Rules) -> tuple[Position, Play]:
        discard = read_card(self.discard) if self.discard else None
        play = Play(read_groups(list(self.claim)), read_groups(list(self.lay)), discard)
        pile = read_cards(self.pile)
        played = (*cards_of(play.claim + play.lay), *([discard] if discard else []))
        position = Position(
            rules,
            hand=without(played, pile[-1:] if play.claim else ()) + read_cards(self.keep),
            stage=Stage.DRAW if play.claim else Stage.MELD,
            score=self.score,
            ours=read_melds(list(self.ours)),
            theirs=read_melds(list(self.theirs)),
            pile=pile,
            partner_says=self.partner_says,
            stock=self.stock,
        )
        return _with_odd_cards(position) if self.keep is None else position, play


def _with_odd_cards(position: Position) -> Position:
    """A player whose side has not opened still has a full hand."""
    rules = position.rules
    full = rules.hand_size + (rules.draw if position.stage is Stage.MELD else 0)
    count = max(_SPARE_CARDS, 0 if position.opened else full - len(position.hand))
    ranks = sorted(NATURAL_RANKS[1:], key=[card.rank for card in position.seen].count)
    odd = tuple(Card(rank) for rank in (ranks[:-2] * 3)[:count])
    return replace(position, hand=position.hand + odd)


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


def _cheap_canastas(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    canastas = (meld("4", CANASTA), meld("4", CANASTA - 1, 1))
    for score, canasta, more in product([*_scores(a, b), -100], canastas, ((), ("5 5 5",))):
        yield PlayTrial((canasta, *more), ours=(), score=score)


def _opening_and_out(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    low = [meld(rank, CANASTA) for rank in "456"]
    cheap = [(low[0], "5 5 5 5"), (meld("4", CANASTA - 1, 1), "5 5 5 5"), low[:2], low]
    hands = chain(cheap, [(low[0], samba("h"))], ((*t, "A A A A") for t in canasta_tables(a, b)))
    for melds, score in product(hands, _scores(a, b)):
        yield PlayTrial(tuple(melds), discard="Q", keep="", ours=(), score=score)


def _all_mixed(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    ranks = ("A", "K", "Q", "J", "10", "9", "8")
    melds = [f"{meld(rank, 3)} {'Jk' if place < 4 else '2'}" for place, rank in enumerate(ranks)]
    return (PlayTrial(tuple(melds[:count]), ours=()) for count in range(1, len(melds) + 1))


def _opening_claims(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    aces = meld("A", TOP_CARD_AND_PAIR)
    for score in _scores(a, b):
        short = max(a.minimum(score), b.minimum(score)) - points(read_cards(aces))
        rest = worth(short, aces=False) or ()
        yield PlayTrial(claim=(aces, *rest), ours=(), pile="6 A", score=score)


def _going_out(trial: PlayTrial) -> Callable[[Rules, Rules], Iterable[PlayTrial]]:
    return lambda a, b: (replace(trial, ours=(*table, _QUEENS)) for table in canasta_tables(a, b))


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
    "black_threes_laid_out": _these(PlayTrial(discard="B3")),
    "max_wilds": _wild_counts,
    "wild_share": _wild_counts,
    "wilds_on_canasta": _wilds_on_canasta,
    "closed_canastas": _these(
        PlayTrial(("K on K",), ours=(_KINGS,)), PlayTrial((meld("K", CANASTA + 1),))
    ),
    "dead_ranks": _these(
        PlayTrial(("K K K",), theirs=(meld("K", 5, 2),)), PlayTrial(("K on K",), ours=(_KINGS,))
    ),
    "pure_sevens": _one_wild("7"),
    "pure_aces": _one_wild("A"),
    "rule_of_five": _one_wild("K"),
    "wild_melds": _wild_melds,
    "wild_meld_first": _these(PlayTrial(("2 on K",), ours=(wilds(3), meld("K", 5)))),
    "sequences": _these(PlayTrial(("8h 9h 10h",))),
    "fewest_black_threes": _going_out(replace(_OUT, lay=("B3 B3 B3",))),
    "minimums": lambda a, b: _between_minimums(_scores(a, b), a, b),
    "minimum_below_zero": lambda a, b: _between_minimums([-100], a, b),
    "canasta_waives_minimum": _cheap_canastas,
    "concealed_waives_minimum": _opening_and_out,
    "opening_needs_pure_meld": _all_mixed,
    "opener_keeps_two": _opening_and_out,
    "top_card_counts": _opening_claims,
    "natural_pair_always": _these(PlayTrial(claim=("Q on Q",), pile="6 Q")),
    "natural_and_wild_take_pile": _these(PlayTrial(claim=("K K 2",), pile="6 K")),
    "top_card_onto_canasta": _these(PlayTrial(claim=("K on K",), ours=(_KINGS,), pile="6 K")),
    "one_card_hand": _one_card,
    "wild_discard_barred": _these(PlayTrial(discard="2")),
    "empty_pile_guarded": _these(PlayTrial(discard="A", pile="")),
    "canastas_to_go_out": _going_out(_OUT),
    "natural_canastas_to_go_out": _going_out(_OUT),
    "sambas_to_go_out": _going_out(_OUT),
    "must_discard": _going_out(PlayTrial(("5 5 5",), keep="")),
    "asking_partner": _asking,
    "first_answer_is_no": _asking,
}


def any_trials(a: Rules, b: Rules) -> Iterator[PlayTrial]:
    """For an option with no trials of its own: the simplest few of every other's."""
    for trials in TRIALS.values():
        yield from islice(trials(a, b), _BORROWED)
