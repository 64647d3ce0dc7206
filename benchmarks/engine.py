"""Times listing, counting and judging: `python -m benchmarks.engine [WORK...]`

The baseline is the tests' brute force, on as many of the same hands as it can do, smallest first.
"""

import gc
import signal
import sys
import tracemalloc
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import _lru_cache_wrapper, cache
from itertools import islice
from random import Random
from statistics import median, quantiles
from time import process_time

from tests.support.brute_force import legal_plays
from trainer.engine.cards import NATURAL_RANKS, Cards, full_pack, without
from trainer.engine.impossibilities import forbidden_melds
from trainer.engine.judge import judge
from trainer.engine.melds import CANASTA, Meld, Melds
from trainer.engine.play import Group, Play
from trainer.engine.plays import Plays
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.rulebooks import shipped
from trainer.wording.faults import explain
from trainer.wording.plays import advice

LEAGUE = [shipped()["league"].rules()]
WITH_A_FOOT = [book for book in shipped().values() if book.options.foot_size]
# Those two have samples of their own.
EVERY = [
    book.rules() for book in shipped().values() if book not in WITH_A_FOOT and book.id != "league"
]
SETS_ONLY = [rules for rules in EVERY if not rules.sequences]
SEQUENCES = [rules for rules in EVERY if rules.sequences]
BASELINE_SECONDS = 5


def deal(random: Random, rules: Rules, cards: int, opened: bool, stage: Stage) -> Position:
    pack = tuple(card for card in full_pack(rules.packs) if not rules.is_laid_out(card))
    pack = tuple(random.sample(pack, len(pack)))
    ours = []
    for rank in random.sample(NATURAL_RANKS, random.randint(1, 4) if opened else 0):
        ours.append(Meld.of([card for card in pack if card.rank is rank][: random.randint(3, 7)]))
        pack = without(pack, ours[-1].cards)
    pile = pack[cards : cards + random.randint(0, 9)]
    top = next(card for card in reversed(pack) if card.is_natural)
    score = random.choice(list(rules.minimums))
    return Position(rules, pack[:cards], stage, score, tuple(ours), pile=(*pile, top))


def deals(
    count: int,
    tables: list[Rules],
    cards: range,
    opened: bool | None = None,
    stage: Stage | None = None,
) -> list[Position]:
    random = Random(0)
    return [
        deal(
            random,
            random.choice(tables),
            random.choice(cards),
            random.random() < 0.5 if opened is None else opened,
            stage or random.choice(list(Stage)),
        )
        for _ in range(count)
    ]


def _books(random: Random, rules: Rules, pack: Cards) -> tuple[Melds, Cards]:
    """Up to twelve melds, about half of them finished, and the rest of the pack."""
    ours: Melds = ()
    for _ in range(random.randint(1, 12)):
        rank, size = random.choice([*NATURAL_RANKS, None]), min(random.randint(3, 10), CANASTA)
        wilds = random.choice([0, 0, 1, 2]) if rank else size
        cards = [card for card in pack if card.rank is rank][: size - wilds]
        more = (*ours, Meld.of(cards + [card for card in pack if card.is_wild][:wilds]))
        if more[-1].cards and not any(forbidden_melds(rules, "ours", more)):
            ours, pack = more, without(pack, more[-1].cards)
    return ours, pack


def foot_deals(count: int, cards: range, seed: int) -> list[Position]:
    """Every table size, opened or not, at both stages, before the foot and in it."""
    random, positions = Random(seed), []
    for _ in range(count):
        book = random.choice(WITH_A_FOOT)
        rules = book.rules(random.choice(book.players))
        pack = tuple(card for card in full_pack(rules.packs) if not rules.is_laid_out(card))
        pack = tuple(random.sample(pack, len(pack)))
        size, opened = random.choice(cards), random.random() < 0.5
        hand, top = pack[:size], next(card for card in pack[size:] if not card.is_three)
        ours, rest = _books(random, rules, without(pack[size:], [top])) if opened else ((), ())
        under = (rest or without(pack[size:], [top]))[::-1][: random.randint(0, 9)]
        foot = 0 if opened and random.random() < 0.5 else None
        stage, number = random.choice(list(Stage)), random.randint(1, 4)
        positions.append(
            Position(rules, hand, stage, ours=ours, pile=(*under, top), deal=number, foot=foot)
        )
    return positions


@cache
def _caches() -> "list[_lru_cache_wrapper[object]]":
    caches = [one for one in gc.get_objects() if isinstance(one, _lru_cache_wrapper)]
    return [one for one in caches if one.__module__.startswith(("trainer.eng", "trainer.ana"))]


def empty_caches() -> None:
    for one in _caches():
        one.cache_clear()


def seconds(
    work: Callable[[Position], object], positions: Iterable[Position], cold: bool = False
) -> Iterator[float]:
    """The garbage collector waits until each is done, as it does under `timeit`."""
    for position in positions:
        if cold:
            empty_caches()
        gc.disable()
        start = process_time()
        work(position)
        taken = process_time() - start
        gc.enable()
        yield taken


def report(
    name: str, work: Callable[[Position], object], positions: list[Position], cold: bool = False
) -> None:
    times = [1000 * taken for taken in seconds(work, positions, cold)]
    p99 = quantiles(times, n=100, method="inclusive")[-1]
    print(f"{name}: median {median(times):.3f} ms, p99 {p99:.1f} ms, worst {max(times):.1f} ms")


def baseline(positions: list[Position]) -> None:
    def give_up(*_: object) -> None:
        raise TimeoutError

    positions = sorted(positions, key=lambda position: len(position.hand))
    times: list[float] = []
    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, BASELINE_SECONDS)
    with suppress(TimeoutError):
        for taken in seconds(legal_plays, positions):
            times.append(1000 * taken)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    print(f"  brute force: the {len(times)} smallest in {BASELINE_SECONDS} s", end="")
    done = positions[: len(times)]
    each = sum(times) / max(1, sum(Plays(position).count for position in done))
    cards = len(done[-1].hand)
    print(f", up to {cards} cards, {each:.2f} ms a play")


def openings() -> None:
    dealt = deals(3_000, [shipped()["classic"].rules()], range(14, 15), False, Stage.MELD)
    dealt = [replace(position, score=0) for position in dealt]
    report("List the openings of 14 cards", lambda p: list(Plays(p)), dealt)
    report("  and turn each into cards", lambda p: [play.groups for play in Plays(p)], dealt)
    print(f"  median {median(Plays(position).count for position in dealt):.0f} openings")
    baseline(dealt)


def long_lists() -> None:
    big = deals(10, SETS_ONLY, range(40, 41), True, Stage.MELD)
    listed = sum(min(Plays(position).count, 200_000) for position in big)
    taken = sum(seconds(lambda p: deque(islice(Plays(p), 200_000), 0), big))
    print(f"List up to 200,000 plays of 40 cards: {taken / listed * 1e6:.2f} µs a play")
    for length in (100_000, 1_000_000):
        tracemalloc.start()
        deque(islice(Plays(max(big, key=lambda p: Plays(p).count)), length), 0)
        print(f"  {length:,} plays: peak {tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB")
        tracemalloc.stop()


def counting() -> None:
    opened = deals(2_000, SETS_ONLY, range(2, 61), True, Stage.MELD)
    report("Count, 2 to 60 cards, opened", lambda p: Plays(p).count, opened)
    baseline(opened)
    sixty = deals(500, SETS_ONLY, range(60, 61), True, Stage.MELD)
    report("Count, 60 cards, opened", lambda p: Plays(p).count, sixty)
    every = deals(2_000, SETS_ONLY, range(2, 61))
    report("Count, 2 to 60 cards, with openings and claims", lambda p: Plays(p).count, every)


def sequences() -> None:
    positions = deals(1_000, SEQUENCES, range(2, 26))
    report("Count with sequences, 2 to 25 cards", lambda p: Plays(p).count, positions)
    print(f"  {sum(Plays(position).exact for position in positions)} of 1,000 exact")
    baseline(positions)


def a_try(position: Position) -> Play:
    """Up to three ranks of the hand, each perhaps with wild cards."""
    random = Random(str(position.hand))
    claiming = position.stage is Stage.DRAW
    cards = position.hand + position.pile[-1:] * claiming
    ranks = sorted({card.rank for card in position.hand if not card.is_wild})
    chosen = random.sample(ranks, min(len(ranks), random.randint(1, 3)))
    wilds = [card for card in cards if card.is_wild]
    groups = []
    for rank in dict.fromkeys([cards[-1].rank] * claiming + chosen):
        own = [card for card in reversed(cards) if card.rank is rank][: random.randint(1, 5)]
        own += [wilds.pop() for _ in range(min(len(wilds), random.choice([0, 0, 1, 2, 4])))]
        groups.append(Group(tuple(own)))
    return Play(claim=tuple(groups)) if claiming else Play(lay=tuple(groups))


def _judge_and_fix(name: str, positions: list[Position], cold: bool = False) -> list[Position]:
    """Times the positions whose try is illegal, and gives them back."""

    def answer(position: Position) -> object:
        faults = judge(position, tries[position]).faults
        return [explain(fault, position) for fault in faults], advice(position, tries[position])

    tries = {position: a_try(position) for position in positions}
    illegal = [position for position in tries if not judge(position, tries[position]).legal]
    report(f"Judge and fix an illegal try, {name}", answer, illegal, cold)
    return illegal


def judging() -> None:
    for name, tables in (("no sequences", SETS_ONLY), ("with sequences", SEQUENCES)):
        baseline(_judge_and_fix(f"2 to 40 cards, {name}", deals(1_500, tables, range(2, 41))))


def foot_counting() -> None:
    forty = foot_deals(1_000, range(40, 41), seed=0)
    report("Count, Hand and Foot, 40 cards", lambda p: Plays(p).count, forty)
    report("  with empty caches", lambda p: Plays(p).count, forty[:500], cold=True)
    report(
        "Count, League, 2 to 30 cards", lambda p: Plays(p).count, deals(500, LEAGUE, range(2, 31))
    )


def foot_judging() -> None:
    forty = foot_deals(1_000, range(40, 41), seed=1)
    _judge_and_fix("Hand and Foot, 40 cards", forty)
    _judge_and_fix("the same with empty caches", forty[:500], cold=True)
    _judge_and_fix("Hand and Foot, 2 to 40 cards", foot_deals(1_000, range(2, 41), seed=2))
    _judge_and_fix("League, 2 to 30 cards", deals(500, LEAGUE, range(2, 31)))


_WORKS = (openings, long_lists, counting, sequences, judging, foot_counting, foot_judging)
WORKS = {work.__name__: work for work in _WORKS}

if __name__ == "__main__":
    for name in sys.argv[1:] or WORKS:
        WORKS[name]()
