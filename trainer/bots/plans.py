"""The sensible ways to play the rest of a turn, each with its value."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from trainer.bots.discards import discards
from trainer.bots.estimates import weights
from trainer.bots.estimates.books import cards_short
from trainer.bots.estimates.danger import Danger
from trainer.bots.estimates.endgame import deciding_the_game, denied, time_left
from trainer.bots.estimates.outlook import Outlook
from trainer.bots.estimates.sequences import SequenceHope, sequences_in
from trainer.bots.estimates.worth import Worth
from trainer.bots.lay_down import LayDownSearch, Objective
from trainer.bots.options import Option, Reason, best_of, report_illegal
from trainer.engine.cached import cached_property
from trainer.engine.cards import HEIGHT, Cards, without
from trainer.engine.game import Action, Claim, Discard, Draw, Lay, Pass
from trainer.engine.judge import judge
from trainer.engine.melds import MeldKind, Melds, new_canastas
from trainer.engine.places import lay_out, table_of
from trainer.engine.play import Group, Groups, Play, cards_of
from trainer.engine.plays import Order, Plays
from trainer.engine.position import Position, Stage
from trainer.engine.rules import pile
from trainer.engine.rules.going_out import (
    NO_CANASTA,
    canastas_lacking,
    cards_to_keep,
    going_out_faults,
    melds_to_finish,
)
from trainer.engine.rules.melds import meld_to_join
from trainer.engine.rules.stock import opening_talon, talon_spares_a_card

# A player who does not time it goes out whatever else is on offer.
_EAGER = 5_000
# With sequences, the engine looks for other ways out, but only where that is quick.
_SMALL_HAND = 14
_EFFORT = 2_000

_Rest = Callable[[Position], list[Option]]


class Planner:
    """`thorough` adds the plays that a learner might think of, though they are seldom best."""

    def __init__(self, outlook: Outlook, *, thorough: bool = False) -> None:
        self.outlook, self.style = outlook, outlook.style
        self._opened = Worth(outlook)
        self.thorough = thorough

    @cached_property
    def danger(self) -> Danger:
        return Danger(self.outlook)

    @cached_property
    def final(self) -> Worth:
        return Worth(self.outlook.at_the_end())

    @cached_property
    def after_claim(self) -> "Planner":
        return Planner(
            self.outlook.with_pile(pile.pick_up(self.outlook.rules, self.outlook.pile).left)
        )

    @cached_property
    def _unopened(self) -> Worth:
        return Worth(self.outlook, opened=False)

    @property
    def expert(self) -> "Planner":
        """Which answers partner and decides on threes, for the Master too."""
        return self

    @property
    def is_hurried(self) -> bool:
        return self.outlook.ending > 0.4

    def special_hand(self, award: int) -> float:
        return self.ending((), (), award)

    def worth(self, position: Position) -> Worth:
        return self._opened if position.ours else self._unopened

    def ending(self, hand: Cards, melds: Melds, bonus: int = 0) -> float:
        """The value of the deal's ending with these cards."""
        score = self.final.of(hand, melds) + bonus
        others = denied(self.outlook) + deciding_the_game(self.outlook, score)
        return score + others * time_left(self.outlook)

    def draws(self, position: Position) -> list[Option]:
        claims = [self.claiming(position, groups) for groups in self._claims(position)]
        options = [option for option in claims if option]
        if not position.stock:
            value = self.ending(position.hand, position.ours)
            return [*options, Option((Pass(),), value, Reason.END_DEAL)]
        value = self.drawing(position) if options or self.thorough else 0
        return [*options, Option((Draw(),), value, Reason.DRAW)]

    def drawing(self, position: Position) -> float:
        """The turn as it could be played with the cards held now, and an average card or two."""
        drawn = self._drawn_card(position) * position.rules.draw
        held = replace(position, stage=Stage.MELD)
        worth = self.worth(position)
        kept = worth.of(position.hand, position.ours)
        size = len(position.hand)
        more = worth.reserve(size + position.rules.draw) - worth.reserve(size)
        # The card drawn may fit nowhere, so a way out is sure only if it leaves the discard free.
        sure = (
            option.value
            for option in self.lay_downs(held)
            if not option.goes_out
            or (position.rules.draw == 1 and not isinstance(option.actions[-1], Discard))
        )
        return drawn + more + max(sure, default=kept)

    def _drawn_card(self, position: Position) -> float:
        """With a foot to reach, a card may as well be a burden, so each rank is weighed."""
        if not position.rules.foot_size:
            return weights.DRAWN_CARD
        worth, held = self.worth(position), Counter(card.rank for card in position.hand)
        unseen = self.outlook.unseen.items()
        gains = (count * worth.one_more(rank, held, position.ours) for rank, count in unseen)
        return sum(gains) / self.outlook.hidden

    def _claims(self, position: Position) -> list[Groups]:
        top = position.top
        if top is None or pile.blocks(position.rules, top.rank):
            return []
        extended = (meld for meld in position.ours if pile.extends_sequence(position, meld, top))
        tries = [(Group((top,), meld.cards),) for meld in extended]
        legal = [groups for groups in tries if judge(position, Play(claim=groups)).legal]
        return legal + self._claims_for_a_set(position)

    def _claims_for_a_set(self, position: Position) -> list[Groups]:
        if not pile.holds_enough_naturals(position):
            return []
        hopes, _ = sequences_in(self.outlook, position.hand, position.ours)
        saved = tuple(card for hope in hopes for card in hope.saved)
        layouts: list[tuple[list[SequenceHope], Cards]] = [([], saved)]
        if hopes:
            layouts += [([], ())] if position.opened else [(hopes, ()), ([], ())]
        worth = self.after_claim._opened
        found = [
            LayDownSearch(worth, position, Objective.BEST, *layout).best() for layout in layouts
        ]
        if len(position.pick_up) < cards_to_keep(position) and self._might_go_out(position):
            found.append(LayDownSearch(self.final, position, Objective.OUT, [], ()).best())
        return [groups for groups in dict.fromkeys(found) if groups]

    def claiming(self, position: Position, groups: Groups) -> Option | None:
        """This claim, and the best rest of the turn."""
        return claim_option(position, groups, self.after_claim.lay_downs, self.finishes)

    def lay_downs(self, position: Position) -> list[Option]:
        """Each discard with nothing laid, and each lay-down with its best discard."""
        laid = (self.laying(position, groups) for groups in self.lay_down_groups(position))
        return [*self.finishes(position), *filter(None, laid)]

    def lay_down_groups(self, position: Position) -> list[Groups]:
        hopes, _ = sequences_in(self.outlook, position.hand, position.ours)
        aims = [Objective.BEST]
        if self.thorough:
            aims += [Objective.CANASTAS, Objective.EVERYTHING]
        found = [
            LayDownSearch(self._opened, position, aim, *layout).best()
            for aim in aims
            for layout in _layouts(hopes, position)
        ]
        if self._might_go_out(position):
            found += self._ways_out(position, hopes)
        return [groups for groups in dict.fromkeys(found) if groups]

    def _ways_out(self, position: Position, hopes: list[SequenceHope]) -> list[Groups]:
        layouts = [hopes, []] if hopes else [hopes]
        found = [
            LayDownSearch(self.final, position, Objective.OUT, laid, ()).best() for laid in layouts
        ]
        if position.rules.sequences and not any(found) and _few_strays(position):
            way_out = Plays(position, goes_out=True, effort=_EFFORT).first(Order.MOST_POINTS)
            return [way_out.groups] if way_out else []
        return found

    def laying(self, position: Position, groups: Groups) -> Option | None:
        """This lay-down, and the best discard."""
        melds = table_of(lay_out(position.rules, position.ours, groups))
        hand = without(position.hand, cards_of(groups))
        after = replace(position, hand=hand, ours=melds, talon_due=talon_spares_a_card(position))
        if len(hand) < cards_to_keep(position):
            return self.out((Lay(groups),), after)
        if not (best := best_of(self.finishes(after))):
            return None
        reason = laying_reason(position, after, hurried=self.is_hurried)
        rest = best.actions if position.may_discard else ()
        talon = 0 if position.opened else opening_talon(position) * weights.DRAWN_CARD
        return Option((Lay(groups), *rest), best.value + talon, reason, best.risk)

    def finishes(self, position: Position) -> list[Option]:
        """The ways to end a turn without laying any more."""
        hand, melds = position.hand, position.ours
        if not position.may_discard:
            return [Option((Pass(),), self.ending(hand, melds), Reason.END_DEAL)]
        if not hand and position.foot_waiting:
            # Nothing in the foot can be foreseen.
            return [Option((), self._opened.of((), melds), Reason.INTO_FOOT)]
        if not hand:
            return [self.out((), position)]
        if len(hand) < cards_to_keep(position, laying=False):
            lacking = canastas_lacking(position.rules, melds)
            unfinished = bool(melds_to_finish(position.rules, melds))
            barred = any(going_out_faults(position, lacking, 1, unfinished=unfinished))
            return [] if barred else [self.out((), position)]
        worth = self.worth(position)
        whole = worth.of(hand, melds)
        return [
            Option(option.actions, whole + option.value, option.reason, option.risk)
            for option in discards(worth, self.danger, position)
        ]

    def out(self, actions: tuple[Action, ...], after: Position) -> Option:
        value = self.ending((), after.ours, after.rules.going_out_bonus * after.may_discard)
        value += 0 if self.style.times_going_out else _EAGER
        last = tuple(map(Discard, after.hand))
        return Option((*actions, *last), value, Reason.GO_OUT, goes_out=True)

    def _might_go_out(self, position: Position) -> bool:
        """A quick look, which spares most turns the search."""
        barred = (any(going_out_faults(position, NO_CANASTA, left)) for left in (1, 0))
        if position.foot_waiting or all(barred):
            return False
        cards = len(position.hand) + (position.stage is Stage.DRAW)
        return sum(cards_short(position.rules, position.ours)) <= cards


def claim_option(
    position: Position, groups: Groups, lay_downs: _Rest, finishes: _Rest
) -> Option | None:
    """A claim and the best of the `lay_downs` after it, or of the `finishes` for an empty hand."""
    verdict = judge(position, Play(claim=groups))
    if not verdict.legal:
        report_illegal(Claim(groups), verdict.faults)
        return None
    after = verdict.after
    best = best_of(lay_downs(after) if after.hand else finishes(after))
    reason = Reason.TAKE_PILE if position.opened else Reason.OPEN_WITH_PILE
    return best and replace(best, actions=(Claim(groups), *best.actions), reason=reason)


def laying_reason(position: Position, after: Position, *, hurried: bool) -> Reason:
    if position.foot_waiting and len(after.hand) <= 1:
        return Reason.INTO_FOOT
    if new_canastas(position.ours, after.ours):
        return Reason.CANASTA
    if not position.opened:
        return Reason.OPEN
    return Reason.UNLOAD if hurried else Reason.BUILD


def _few_strays(position: Position) -> bool:
    """Whether the hand is small, and all but one card might join a set or a sequence."""
    hand = position.hand
    ranks = [card.rank for card in hand]
    laid = (meld.cards for meld in position.ours if meld.kind is MeldKind.SEQUENCE)
    near = {(c.suit, HEIGHT[c.rank]) for cards in (hand, *laid) for c in cards if c.is_natural}
    strays = sum(
        ranks.count(card.rank) == 1
        and not meld_to_join(position.rules, position.ours, card.rank)
        and not any((card.suit, HEIGHT[card.rank] + step) in near for step in (-1, 1))
        for card in hand
        if card.is_natural
    )
    return strays < cards_to_keep(position) and len(hand) <= _SMALL_HAND


def _layouts(
    hopes: list[SequenceHope], position: Position
) -> Iterator[tuple[list[SequenceHope], Cards]]:
    """The sequences to lay and the cards to save: all that are ready, those begun, or none."""
    choices = [hopes, [hope for hope in hopes if hope.meld], []]
    for index, laid in enumerate(choices):
        ready = [hope for hope in laid if hope.ready]
        if not index or ready != [hope for hope in choices[index - 1] if hope.ready]:
            saved = (card for hope in hopes for card in hope.saved)
            yield ready, without(saved, (card for hope in ready for card in hope.ready))
    if hopes and not position.opened:
        yield [], ()
