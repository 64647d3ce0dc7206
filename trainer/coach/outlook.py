"""What a seat can work out about its situation, from its own view."""

from functools import lru_cache
from random import Random

from trainer.analysis.discards import DiscardRisk, analyse_discards
from trainer.engine.cards import Card, Cards
from trainer.engine.game import Action, Claim, Happened, Lay, Refusal, View, act, redeal
from trainer.engine.judge import Verdict, judge
from trainer.engine.melds import Melds
from trainer.engine.play import Groups, Play, cards_of
from trainer.engine.plays import LayDown, Plays
from trainer.engine.position import Position
from trainer.engine.rulebook import Rules
from trainer.engine.rules import pile
from trainer.engine.rules.going_out import NO_CANASTA, canastas_lacking
from trainer.engine.scoring import Side, score_side, tally_of

# What a card of the pile is taken to be worth to the side that wins it.
PILE_CARD = 35
# A hand this short, on a side that has its canastas, may go out at any moment.
SHORT_HAND = 4
# Before the discard goes on it.
BIG_PILE = 5
# A discard with no more than this much extra risk is as safe as another.
AS_SAFE = 0.03
_LAST_ROUNDS = 2
# The coach speaks between two taps, so it gives up early on a huge hand with sequences.
_EFFORT = 10_000


def after(view: View, action: Action) -> View | None:
    """The seat's view after a legal claim or lay-down, unless that turns up a hidden card."""
    if not isinstance(action, Claim | Lay):
        return None
    deal = act(redeal(view, Random(0)), action)
    if isinstance(deal, Refusal):
        return None
    if any(event.kind is Happened.REPLACED for event in deal.events[len(view.events) :]):
        return None
    return deal.view(view.seat)


def verdict_on(view: View, action: Action) -> Verdict:
    """For anything but a claim or a lay-down, the verdict on laying nothing."""
    claim = action.groups if isinstance(action, Claim) else ()
    return judge(view.position, Play(claim, action.groups if isinstance(action, Lay) else ()))


def staying_in(view: View, *, canasta: bool = False, no_wilds: bool = False) -> Plays:
    """The claims or lay-downs that do not go out."""
    return Plays(
        view.playable, goes_out=False, makes_canasta=canasta, no_wilds=no_wilds, effort=_EFFORT
    )


def ways_out(view: View) -> Plays:
    """Among them, those that would need partner's leave."""
    return Plays(view.position, goes_out=True, effort=_EFFORT)


@lru_cache(maxsize=64)
def discard_risks(position: Position) -> tuple[DiscardRisk, ...]:
    return tuple(risk for risk in analyse_discards(position) if risk.legal)


def risk_of(position: Position, card: Card) -> DiscardRisk:
    """For a legal discard. Its `card` may be of another suit, if that one is cheaper to lose."""
    return next(risk for risk in discard_risks(position) if risk.card.rank is card.rank)


def has_canastas(rules: Rules, melds: Melds) -> bool:
    """All that a side needs for going out."""
    return canastas_lacking(rules, melds) == NO_CANASTA


def opponents(view: View) -> list[int]:
    return [seat for seat in range(len(view.counts)) if view.table.side_of(seat) != view.side]


def partners(view: View) -> list[int]:
    return [seat for seat in view.table.seats_of(view.side) if seat != view.seat]


def closest_to_out(view: View) -> int | None:
    """The fewest cards held by an opponent whose side has the canastas for going out."""
    table = view.table
    ready = (s for s in opponents(view) if has_canastas(table.rules, table.melds[table.side_of(s)]))
    return min((view.counts[seat] for seat in ready), default=None)


def opponent_nearly_out(view: View) -> bool:
    fewest = closest_to_out(view)
    return fewest is not None and fewest <= SHORT_HAND


def no_hurry(view: View) -> bool:
    """Whether every other side is still two canastas or more from going out."""
    table = view.table
    theirs = (melds for side, melds in enumerate(table.melds) if side != view.side)
    return all(canastas_lacking(table.rules, melds).total > 1 for melds in theirs)


def stock_is_low(view: View) -> bool:
    rules = view.table.rules
    return view.stock < _LAST_ROUNDS * rules.seats * rules.draw


def end_is_near(view: View) -> bool:
    return opponent_nearly_out(view) or stock_is_low(view)


def pile_is_fought_over(position: Position) -> bool:
    """A big pile that takes a natural pair. Pairs and safe discards are then worth keeping."""
    pair_only = pile.pair_only(position.rules, position.pile, opened=position.opened)
    return pair_only and len(position.pile) >= BIG_PILE


def wilds_in(groups: Groups) -> Cards:
    return tuple(card for card in cards_of(groups) if card.is_wild)


def invites_penalty(before: Position, later: Position, *, in_hand: bool = True) -> bool:
    """Whether a play leaves more aces, sevens or wild cards where the rules may fine them."""

    def fines(position: Position) -> tuple[int, int]:
        tally = tally_of(Side(position.rules, position.ours, hands=(position.hand,)))
        unfinished = tally.unfinished_aces_or_sevens + tally.unfinished_wild_melds
        return unfinished, tally.held_aces_or_sevens if in_hand else 0

    return any(now > then for then, now in zip(fines(before), fines(later), strict=True))


def play_invites_penalty(position: Position, play: LayDown, *, in_hand: bool = True) -> bool:
    """`invites_penalty`, for a play that has been listed and not yet judged."""
    return invites_penalty(position, judge(position, play.play).after, in_hand=in_hand)


def table_score(view: View, side: int, melds: Melds | None = None, *, out: bool = False) -> int:
    """A side's score for the deal as it stands, before the cards in its hands are taken off."""
    table = view.table
    laid = table.melds[side] if melds is None else melds
    return score_side(Side(table.rules, laid, table.threes[side], went_out=out)).total
