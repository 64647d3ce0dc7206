"""The plays that meet some aim: one lay-down, one claim, or a whole turn up to its discard.

A turn that takes the pile has two lay-downs, and the first decides what the second can be. Claims
are tried one by one, but seldom many. Melds that can wait are left out of them. And no turn can do
better than a claim made with the whole pile already in hand, so that one search shows which claim
to try, when to stop, or that none will do.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, combinations, islice, product, takewhile
from typing import NamedTuple

from trainer.analysis.nearest import nearest_lay_down
from trainer.engine.budget import Budget, OverBudget
from trainer.engine.cards import Card, Rank, without
from trainer.engine.judge import Verdict, judge, must_go_out
from trainer.engine.melds import SHORTEST_MELD, Meld, MeldKind, makes_a_sequence, table_identity
from trainer.engine.play import Group, Groups, Play, cards_of
from trainer.engine.plays import LayDown, Order, Plays
from trainer.engine.plays.graph import EFFORT
from trainer.engine.plays.search import Measure, seek
from trainer.engine.plays.space import Space, Wanted
from trainer.engine.position import Position, Stage
from trainer.engine.rules.going_out import canastas_in
from trainer.engine.rules.melds import has_several_sets

# As steps of the search: making a listed play into cards and judging it, and more for each card.
_JUDGING, _A_CARD = 80, 8


class Best(NamedTuple):
    """Unless it is `settled`, there may be a better play, or one where none was found."""

    verdict: Verdict | None
    settled: bool


@dataclass(frozen=True)
class Turns:
    """`meets` has the last word on each legal play. `wanted` must let in all that it accepts."""

    position: Position
    wanted: Wanted
    meets: Callable[[Verdict], bool]
    measure: Measure = Measure.NOTHING
    to_the_discard: bool = False

    def score(self, play: Play) -> int:
        laid = cards_of(play.claim + play.lay)
        return self.measure.score(len(laid), self.position.rules.points(laid))

    def best(self, budget: Budget) -> Best:
        found = None
        try:
            for better in self._improving(budget):
                found = better
                if self.measure is Measure.NOTHING:
                    break
        except OverBudget:
            return Best(found, False)
        return Best(found, True)

    def scoring(self, score: int, budget: Budget) -> Iterator[Verdict]:
        """One play for each table, simplest first, given the best score. Raises `OverBudget`."""
        seen = set()
        for start in self._starts(budget, lambda: score, each_table=True):
            for verdict in self._listed(start, score, budget):
                if (table := table_identity(verdict.after.ours)) not in seen:
                    seen.add(table)
                    yield verdict

    def count(self, score: int, budget: Budget) -> int:
        """Of all that `scoring` gives. Raises `OverBudget`."""
        position = self.position
        threes = self.to_the_discard and any(map(position.rules.is_laid_out, position.hand))
        # The search can't tell which of a rank's several sets would stand by themselves.
        unsure = self.wanted.concealed_beside is not None and has_several_sets(position.rules)
        if self._takes_pile_first or threes or unsure or self.measure is not Measure.NOTHING:
            return sum(1 for _ in self.scoring(score, budget))
        plays = Plays(position, wanted=self._wanted_after(self._nothing), effort=budget.left)
        if not plays.exact:
            raise OverBudget
        return plays.count + bool(self._finished(self._nothing, None, budget))

    @property
    def _takes_pile_first(self) -> bool:
        return self.to_the_discard and self.position.stage is Stage.DRAW

    @property
    def _nothing(self) -> Verdict:
        return Verdict((), Play(), self.position)

    def _improving(self, budget: Budget) -> Iterator[Verdict]:
        floor, promising = None, []
        if self._takes_pile_first:
            hopes: list[LayDown] = []
            with suppress(OverBudget):
                hopes.extend(self._hopes(budget.part(2)))
                if not hopes:
                    return
                floor = self.score(hopes[-1].play)
            if hopes:
                promising = list(self._claims_towards(hopes[-1].groups, budget))
        beat: int | None = None

        def worth_trying() -> int | None:
            return None if beat is None else beat - 1

        for start in chain(promising, self._starts(budget, worth_trying, each_table=False)):
            for verdict in self._better(start, beat, budget):
                yield verdict
                beat = self.score(verdict.play)
                if beat == floor:
                    return

    def _hopes(self, budget: Budget) -> Iterator[LayDown]:
        """Claims, of which the last scores as well as any turn can. None if no turn will do."""
        position, wanted = self.position, self._wanted_after(self._nothing)
        if wanted != Wanted() or self.measure is Measure.MOST_POINTS:
            if not any(seek(Space(position, Wanted(bare=True)), budget)):
                return
            wanted = replace(wanted, overlook_opening=True, overlook_claiming=True, picked_up=True)
            position = replace(position, hand=position.hand + position.pick_up)
        yield from seek(Space(position, wanted), budget, self.measure)

    def _claims_towards(self, hoped: Groups, budget: Budget) -> Iterator[Verdict]:
        """The claim nearest to the part of those melds that is in hand now."""
        held = Counter(self.position.hand + self.position.pile[-1:])
        groups = []
        for group in hoped:
            cards = Counter(group.cards) & held
            held -= cards
            if cards.total() >= SHORTEST_MELD - 1:
                groups.append(Group(tuple(cards.elements()), group.on))
        if claim := nearest_lay_down(self.position, tuple(groups), budget=budget.part(4)):
            yield _judged(self.position, claim.play, budget)

    def _starts(
        self, budget: Budget, worst: Callable[[], int | None], *, each_table: bool
    ) -> Iterator[Verdict]:
        """What comes before the lay-down. `worst` gives the highest score that is still of use."""
        if not self._takes_pile_first:
            yield self._nothing
            return

        claims = _plays(self.position, Wanted(bare=True), budget)
        tried = set()
        for claim in claims:
            most = worst()
            if self.measure is Measure.FEWEST_CARDS and most is not None and claim.size > most:
                break
            # Which melds have the jokers makes no difference to what can follow.
            if not each_table and (claim.choices, claim.points) in tried:
                budget.spend(1)
                continue
            tried.add((claim.choices, claim.points))
            for groups in _in_any_suits(self.position, claim):
                if (verdict := _judged(self.position, Play(claim=groups), budget)).legal:
                    yield verdict
        if not claims.exact:
            raise OverBudget

    def _wanted_after(self, start: Verdict) -> Wanted:
        wanted = self.wanted
        if start.play.claim and not wanted.goes_out:
            had, has = (canastas_in(p.rules, p.ours) for p in (self.position, start.after))
            # A wild card on the claim's natural canasta makes a mixed one, but finishes nothing.
            if self.meets(start) or (wanted.makes_mixed and has != had):
                wanted = Wanted()
            wanted = replace(wanted, canastas=max(0, wanted.canastas - has.total + had.total))
        if self.to_the_discard and must_go_out(self.position):
            wanted = replace(wanted, goes_out=True)
        return wanted

    def _better(self, start: Verdict, beat: int | None, budget: Budget) -> Iterator[Verdict]:
        """Plays that go on from `start` and score under `beat`, each better than the last."""
        so_far = self.score(start.play)
        if (beat is None or so_far < beat) and (alone := self._finished(start, None, budget)):
            yield alone
            beat = so_far
        space = Space(start.after, self._wanted_after(start))
        for lay_down in seek(space, budget, self.measure, None if beat is None else beat - so_far):
            if not (verdict := self._finished(start, lay_down, budget)):
                # It leaves no legal discard, or undoes what the claim did. Another may not.
                worst = None if beat is None else beat - 1
                yield from islice(self._listed(start, worst, budget), 1)
                return
            yield verdict
            beat = self.score(verdict.play)

    def _listed(self, start: Verdict, worst: int | None, budget: Budget) -> Iterator[Verdict]:
        """The plays that go on from `start` and score no more than `worst`, the best first."""
        so_far = self.score(start.play)

        def will_do(lay_down: LayDown | None) -> bool:
            more = self.measure.score(lay_down.size, lay_down.points) if lay_down else 0
            return worst is None or so_far + more <= worst

        plays = _plays(start.after, self._wanted_after(start), budget)
        if self.measure is Measure.MOST_POINTS:
            lay_downs = chain(plays.ordered(Order.MOST_POINTS), [None])
        else:
            lay_downs = chain([None], plays)
        for lay_down in takewhile(will_do, lay_downs):
            if verdict := self._finished(start, lay_down, budget):
                yield verdict
        if not plays.exact:
            raise OverBudget

    def _finished(self, start: Verdict, lay_down: LayDown | None, budget: Budget) -> Verdict | None:
        verdict = start
        if lay_down:
            play = replace(lay_down.play, claim=start.play.claim or lay_down.play.claim)
            verdict = _judged(self.position, play, budget)
        if not verdict.legal or not self.meets(verdict):
            return None
        if not (self.to_the_discard and verdict.after.hand and self.position.may_discard):
            return verdict
        return next(endings(self.position, verdict, budget), None)


def endings(position: Position, laid: Verdict, budget: Budget) -> Iterator[Verdict]:
    """The play with each discard that may follow it, the cheapest first."""
    values = position.rules.values
    cheapest_first = sorted(laid.after.hand, key=lambda card: (card.is_wild, values[card.rank]))
    for card in {card.rank: card for card in cheapest_first}.values():
        if (verdict := _judged(position, replace(laid.play, discard=card), budget)).legal:
            yield verdict


def _judged(position: Position, play: Play, budget: Budget) -> Verdict:
    budget.spend(_JUDGING + _A_CARD * len(cards_of(play.claim + play.lay)) + len(position.hand))
    return judge(position, play)


def _plays(position: Position, wanted: Wanted, budget: Budget) -> Plays:
    plays = Plays(position, wanted=wanted, effort=min(EFFORT, budget.left // 2))
    budget.spend(plays.work)
    return plays


def _in_any_suits(position: Position, claim: LayDown) -> Iterator[Groups]:
    """A claim with each choice of suits for its sets that may matter to a later sequence."""
    groups = claim.groups
    if not position.rules.sequences:
        yield groups
        return
    top = position.pile[-1]
    sequences = tuple(g for g in groups if Meld.of(g.on or g.cards).kind is MeldKind.SEQUENCE)
    sets = groups[: len(groups) - len(sequences)]
    bound = [top] if top.is_natural and not claim.top_in_sequence else []
    free = without((*position.hand, top), (*cards_of(sequences), *bound))
    near = {*position.hand, *position.pick_up, *(c for meld in position.ours for c in meld.cards)}
    near |= set(cards_of(sequences))
    fits_a_sequence = partial(makes_a_sequence, others=near)
    laid = Counter(card.rank for card in cards_of(sets) if card.is_natural)

    def ways(rank: Rank) -> list[list[Card]]:
        first = [card for card in bound if card.rank is rank]
        held = [card for card in free if card.rank is rank]
        first += [card for card in held if not fits_a_sequence(card)][: laid[rank] - len(first)]
        picks = combinations(sorted(filter(fits_a_sequence, held)), laid[rank] - len(first))
        return [[*first, *pick] for pick in dict.fromkeys(picks)]

    for picked in product(*map(ways, laid)):
        cards = dict(zip(laid, map(iter, picked), strict=True))
        suited = (tuple(next(cards[c.rank]) if c.is_natural else c for c in g.cards) for g in sets)
        yield (*map(Group, suited, (group.on for group in sets)), *sequences)
