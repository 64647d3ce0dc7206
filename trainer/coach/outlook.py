"""What a seat can work out about its situation, from its own view."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from random import Random

from trainer.analysis.discards import DiscardRisk, analyse_discards
from trainer.bots.estimates.endgame import final_lead
from trainer.engine.cards import ACES_AND_SEVENS, Card, Cards, Rank
from trainer.engine.game import Action, Claim, Happened, Lay, Refusal, View, act, redeal
from trainer.engine.judge import Verdict, judge
from trainer.engine.melds import CANASTA, Meld, Melds
from trainer.engine.play import Groups, Play, cards_of
from trainer.engine.plays import LayDown, Plays
from trainer.engine.plays.wanted import Wanted
from trainer.engine.position import Position, Stage
from trainer.engine.rulebook import Rules
from trainer.engine.rules import pile
from trainer.engine.rules.going_out import (
    NO_CANASTA,
    canastas_lacking,
    melds_to_finish,
    waits_for_partner,
)
from trainer.engine.scoring import Entry, Side, score_side, tally_of
from trainer.engine.scoring.side import holding_penalty
from trainer.engine.scoring.standings import ends_game

# What a card of the pile is taken to be worth to the side that wins it.
PILE_CARD = 35
# A hand this short, on a side that has its canastas, may go out at any moment.
SHORT_HAND = 4
# In the foot it must be shorter, since cards of a finished book's rank are hard to be rid of.
_SHORT_FOOT = 1
# Before the discard goes on it.
BIG_PILE = 5
# A discard with no more than this much extra risk is as safe as another.
AS_SAFE = 0.03
_LAST_ROUNDS = 2
_TURNS_UP = (Happened.REPLACED, Happened.TOOK_FOOT)
# The coach speaks between two taps, so it gives up early on a huge hand with sequences.
_EFFORT = 10_000
# What a card in another hand is taken to cost its holder when the deal ends.
_HIDDEN_CARD = 12
_UNFINISHED = (
    Entry.UNFINISHED_ACES_OR_SEVENS,
    Entry.UNFINISHED_WILD_MELDS,
    Entry.UNFINISHED_ALL_JOKERS,
)


def after(view: View, action: Action) -> View | None:
    """The seat's view after a legal claim or lay-down, unless that turns up a hidden card."""
    if not isinstance(action, Claim | Lay):
        return None
    deal = act(redeal(view, Random(0)), action)
    if isinstance(deal, Refusal):
        return None
    if any(event.kind in _TURNS_UP for event in deal.events[len(view.events) :]):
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


def could_open(position: Position) -> bool:
    """From the hand as it is, without the pile."""
    return Plays(replace(position, stage=Stage.MELD), effort=_EFFORT).first() is not None


def ways_to_foot(view: View) -> Plays:
    """The lay-downs that leave no more than the discard."""
    return Plays(view.position, wanted=Wanted(most_kept=1), effort=_EFFORT)


def reaches_foot(later: Position) -> bool:
    """Whether the hand is empty, or will be after the discard, with the foot still to come."""
    return bool(later.foot_waiting) and len(later.hand) <= 1


@lru_cache(maxsize=64)
def discard_risks(position: Position, *, claimed: bool = False) -> tuple[DiscardRisk, ...]:
    return tuple(risk for risk in analyse_discards(position, claimed=claimed) if risk.legal)


def risks_for(view: View) -> tuple[DiscardRisk, ...]:
    """A seat also knows how its turn began, which may make this discard the deal's last."""
    return discard_risks(view.position, claimed=bool(view.table.turn.claim))


def risk_for(view: View, card: Card) -> DiscardRisk:
    """For a legal discard. Its `card` may be of another suit, if that one is cheaper to lose."""
    return next(risk for risk in risks_for(view) if risk.card.rank is card.rank)


def cards_taken(position: Position) -> int:
    """By a claim of the pile as it lies, with the top card."""
    return len(position.pile) - len(pile.pick_up(position.rules, position.pile).left)


def burdens(position: Position) -> Cards:
    """The threes that a claim would bring, where they hold a player back or cost dear."""
    threes = (card for card in position.pick_up if card.is_three)
    return tuple(card for card in threes if card.is_red or position.rules.foot_size)


def has_canastas(rules: Rules, melds: Melds) -> bool:
    """All that a side needs for going out."""
    return canastas_lacking(rules, melds) == NO_CANASTA


def opponents(view: View) -> list[int]:
    return [seat for seat in range(len(view.counts)) if view.table.side_of(seat) != view.side]


def partners(view: View) -> list[int]:
    return view.table.partners_of(view.seat)


def in_feet(view: View, who: Callable[[View], list[int]]) -> int:
    """How many cards still wait in the feet of the `opponents`, or of the `partners`."""
    return sum(view.table.feet[seat] for seat in who(view))


def held_by(view: View, who: Callable[[View], list[int]]) -> int:
    return sum(view.counts[seat] for seat in who(view))


def nearest_canasta(melds: Melds, within: int) -> Meld | None:
    """The longest unfinished meld, if it lacks no more than so many cards."""
    return max((m for m in melds if 0 < CANASTA - len(m) <= within), key=len, default=None)


def closest_to_out(view: View) -> int | None:
    """The fewest cards held by an opponent who has only to be rid of them to go out."""
    return min((view.counts[seat] for seat in opponents(view) if _ready(view, seat)), default=None)


def _ready(view: View, seat: int) -> bool:
    table, rules = view.table, view.table.rules
    melds = table.melds[table.side_of(seat)]
    if table.feet[seat] or (waits_for_partner(rules) and not table.partners_in_foot(seat)):
        return False
    return has_canastas(rules, melds) and not melds_to_finish(rules, melds)


def opponent_nearly_out(view: View) -> bool:
    fewest = closest_to_out(view)
    short = _SHORT_FOOT if view.table.rules.foot_size else SHORT_HAND
    return fewest is not None and fewest <= short


def no_hurry(view: View) -> bool:
    """Whether every opponent still has a foot waiting, or two canastas or more to make."""
    table = view.table
    return all(
        table.feet[seat]
        or canastas_lacking(table.rules, table.melds[table.side_of(seat)]).total > 1
        for seat in opponents(view)
    )


def may_decide_game(view: View) -> bool:
    """Whether the game could end with this deal, going by the tables as they stand."""
    table = view.table
    totals = (total + table_score(view, side) for side, total in enumerate(table.totals))
    return ends_game(table.rules, table.number, max(totals))


def game_lead(view: View, melds: Melds) -> float:
    """The `final_lead` on going out with these melds."""
    return final_lead(view, table_score(view, view.side, melds, out=True), _HIDDEN_CARD)


def stock_is_low(view: View) -> bool:
    rules = view.table.rules
    return view.stock < _LAST_ROUNDS * rules.seats * rules.draw


def end_is_near(view: View) -> bool:
    return opponent_nearly_out(view) or stock_is_low(view)


def pile_is_fought_over(position: Position) -> bool:
    """A big pile that takes a natural pair. Pairs and safe discards are then worth keeping,
    unless there is a foot to hurry into.
    """
    pair_only = pile.pair_only(position.rules, position.pile, opened=position.opened)
    return pair_only and cards_taken(position) >= BIG_PILE and not position.rules.foot_size


def wilds_in(groups: Groups) -> Cards:
    return tuple(card for card in cards_of(groups) if card.is_wild)


def invites_penalty(before: Position, later: Position, *, in_hand: bool = True) -> bool:
    """Whether a play leaves more aces, sevens or wild cards where the rules may fine them."""

    def fines(position: Position) -> tuple[int, int]:
        tally = tally_of(Side(position.rules, position.ours, hands=(position.hand,)))
        return sum(map(tally.count, _UNFINISHED)), tally.held_aces_or_sevens if in_hand else 0

    return any(now > then for then, now in zip(fines(before), fines(later), strict=True))


def fine_for(rules: Rules, meld: Meld) -> int:
    """If the deal ends with this meld as it stands."""
    items = score_side(Side(rules, (meld,))).items
    return -sum(item.points for item in items if item.kind in _UNFINISHED)


def may_be_fined(rules: Rules, rank: Rank) -> bool:
    fines = rules.held_aces_or_sevens_penalty or rules.unfinished_aces_or_sevens_penalty
    return bool(fines) and rank in ACES_AND_SEVENS


def sheds_penalty(position: Position, thrown: Card) -> bool:
    """Whether this discard leaves too few aces or sevens in hand to be fined."""
    rules, rank = position.rules, thrown.rank
    held = sum(card.rank is rank for card in position.hand)
    return holding_penalty(rules, rank, held) > holding_penalty(rules, rank, held - 1)


def play_invites_penalty(position: Position, play: LayDown, *, in_hand: bool = True) -> bool:
    """`invites_penalty`, for a play that has been listed and not yet judged."""
    return invites_penalty(position, judge(position, play.play).after, in_hand=in_hand)


def table_score(view: View, side: int, melds: Melds | None = None, *, out: bool = False) -> int:
    """A side's score for the deal as it stands, before the cards in its hands are taken off."""
    table = view.table
    laid = table.melds[side] if melds is None else melds
    return score_side(Side(table.rules, laid, table.threes[side], went_out=out)).total
