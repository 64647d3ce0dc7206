"""Hunts for positions that take long: `python -m benchmarks.heavy [--hands N] [WORK...]`

The positions are seeded, and are as awkward as a link or a file can make them: hands and piles of
up to the whole pack, long suits, many wild cards, known cards next door, and house rules. Each
starts with empty caches. The slowest of each work is printed with its seed.
"""

import signal
from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import median
from time import process_time

from benchmarks.engine import a_try, empty_caches
from tests.support.brute_force import random_rules
from trainer.analysis.compare.verdicts import compare
from trainer.analysis.discards import analyse_discards
from trainer.content.exercise import Goal
from trainer.content.kinds.goals import PLANS, GoalSearch
from trainer.engine.cards import NATURAL_RANKS, SUITS, Card, full_pack
from trainer.engine.impossibilities import impossibilities
from trainer.engine.judge import judge
from trainer.engine.melds import Meld
from trainer.engine.play import Group, Play
from trainer.engine.plays import Order, Plays
from trainer.engine.plays.space import Wanted
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.rulebooks import shipped
from trainer.wording.plays import advice, why_none

GIVE_UP_SECONDS = 10
SEARCHED = [goal for goal in Goal if goal not in (Goal.DRAW, Goal.TRY, *PLANS)]


def awkward_rules(random: Random) -> Rules:
    book = random.choice([*shipped(), *["samba", "bolivia"] * 3])
    house = random.random() < 0.4
    rules = random_rules(random, book, house)
    if not house:
        return rules
    return rules.changed(
        packs=random.choice([rules.packs, 8]) if rules.foot_size else 3,
        closed_canastas=rules.closed_canastas and not (rules.foot_size and random.random() < 0.5),
        minimums={0: random.choice([50, 150, 300, 500])},
        canastas_to_go_out=random.choice([2, 2, 5]),
    )


def awkward_position(random: Random) -> Position:
    rules = awkward_rules(random)
    pack = [card for card in full_pack(rules.packs) if not rules.is_laid_out(card)]
    random.shuffle(pack)

    def take(count: int, fits: Callable[[Card], bool] = lambda _: True) -> tuple[Card, ...]:
        cards = [card for card in pack if fits(card)][:count]
        for card in cards:
            pack.remove(card)
        return tuple(cards)

    def some(sizes: list[int]) -> tuple[Card, ...]:
        count, suits = random.choice(sizes), random.sample(SUITS, random.choice([1, 2, 4, 4]))
        wilds = take(min(count, random.choice([0, 0, 1, 3, 6, 18, 40])), lambda card: card.is_wild)
        return wilds + take(count - len(wilds), lambda card: card.suit in suits)

    def table() -> tuple[Meld, ...]:
        ranks = random.sample(NATURAL_RANKS, random.choice([0, 0, 0, 1, 3]))
        ranks += ranks * random.choice([0, 1]) * rules.several_sets
        return tuple(Meld.of(take(random.randint(3, 7), lambda c, r=r: c.rank is r)) for r in ranks)

    ours, theirs, top = table(), table(), take(1, lambda card: card.is_natural)
    hand, known = some([11, 14, 18, 22, 26, 32, 45, 70, 160]), some([0, 0, 0, 3, 10, 15, 30])
    position = Position(
        rules,
        hand,
        random.choice(list(Stage)),
        score=random.choice(list(rules.minimums)),
        ours=ours,
        theirs=theirs,
        pile=some([0, 0, 1, 5, 18, 40]) + top,
        partner_says=random.choice([None, None, None, True]),
        foot=random.choice([None, 0]),
        their_score=max(rules.minimums),
        next_holds=known,
        next_cards=min(len(pack), random.choice([0, 1, 2, 3, 5, 11, 15, 40, 100])) + len(known),
    )
    return awkward_position(random) if impossibilities(position) else position


def plays(position: Position, random: Random) -> bool:
    """As the referee lists them."""
    filters = [Wanted(), Wanted(), Wanted(goes_out=True), Wanted(makes_canasta=True)]
    found = Plays(position, wanted=random.choice(filters))
    if found.count:
        assert all(play.groups for play in found.page(0, 10, random.choice(list(Order))))
    else:
        why_none(position)
    return found.exact


def _tried(position: Position, random: Random) -> Play:
    """A few melds, or the whole hand thrown down by rank."""
    if random.random() < 0.5 and not all(card.is_wild for card in position.hand):
        return replace(a_try(position), discard=random.choice([None, position.hand[-1]]))
    ranks = dict.fromkeys(card.rank for card in position.hand)
    groups = tuple(Group(tuple(c for c in position.hand if c.rank is rank)) for rank in ranks)
    return Play(claim=groups) if position.stage is Stage.DRAW else Play(lay=groups)


def fixes(position: Position, random: Random) -> None:
    tried = _tried(position, random)
    if not judge(position, tried).legal:
        advice(position, tried)


def rulebooks(position: Position, random: Random) -> None:
    thrown = Play(discard=position.hand[-1])
    compare(position, random.choice([thrown, _tried(position, random)]), shipped().values())


def discards(position: Position, random: Random) -> bool:
    pile = position.pile[: random.choice([0, 1, 99])]
    risks = analyse_discards(replace(position, stage=Stage.MELD, pile=pile))
    return not any(risk.rough for risk in risks)


def goals(position: Position, random: Random) -> bool:
    """As `check` does, and then the editor."""
    aim = GoalSearch(position, random.choice(SEARCHED), whole_turn=random.random() < 0.7)
    list(islice(aim.solutions(), 60))
    return aim.best.settled


WORKS = {work.__name__: work for work in (plays, fixes, rulebooks, discards, goals)}


def _give_up(*_: object) -> None:
    raise TimeoutError


def hunt(name: str, hands: int) -> None:
    signal.signal(signal.SIGVTALRM, _give_up)
    times, unsettled = [], []
    for seed in range(hands):
        random = Random(seed)
        position = awkward_position(random)
        empty_caches()
        start = process_time()
        signal.setitimer(signal.ITIMER_VIRTUAL, GIVE_UP_SECONDS)
        try:
            if WORKS[name](position, random) is False:
                unsettled.append(seed)
        except TimeoutError:
            unsettled.append(seed)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        times.append((process_time() - start, seed))
    slowest = ", ".join(f"{taken:.2f} s (seed {seed})" for taken, seed in sorted(times)[:-6:-1])
    middle = 1000 * median(taken for taken, _ in times)
    print(f"{name}: median {middle:.0f} ms; {len(unsettled)} of {hands} cut short; {slowest}")


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("works", nargs="*", default=list(WORKS))
    parser.add_argument("--hands", type=int, default=300)
    args = parser.parse_args()
    for name in args.works:
        hunt(name, args.hands)
