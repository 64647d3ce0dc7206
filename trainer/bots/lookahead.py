"""Try a few options to the end of the deal, on redeals of the cards that the seat cannot see."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import mean

from trainer.bots.options import Option
from trainer.engine.game import Action, Deal, GameStage, View, act, redeal
from trainer.engine.rules.stock import is_last_discard

Policy = Callable[[View, Random], Action]

# An action's effort is the size of the hand that makes it, and no less than a small hand's. No
# redeal is begun once a decision has used its effort.
_SMALL_HAND = 12
_EFFORT = 200 * _SMALL_HAND
# The most options to try, and how far behind the first they may be estimated to be.
_RIVALS = 3
_CLOSE = 400


def pays(view: View) -> bool:
    """Only here was it measured to help: on a last turn, where the stock ends the deal outright."""
    rules = view.table.rules
    return is_last_discard(rules, 0) and not rules.foot_size and in_last_round(view)


def in_last_round(view: View) -> bool:
    rules = view.table.rules
    return view.stage is GameStage.MELD and view.stock <= rules.seats * rules.draw


def rivals(ranked: Sequence[Option]) -> list[Option]:
    return [option for option in ranked[:_RIVALS] if option.value > ranked[0].value - _CLOSE]


def best_by_trial(view: View, options: Sequence[Option], policy: Policy, rng: Random) -> Option:
    """Every option meets the same redeals. So few are noisy, so its estimate has an equal say."""
    if len(options) == 1:
        return options[0]
    results: list[list[float]] = [[] for _ in options]
    effort = _EFFORT
    while effort > 0:
        deal, seed = redeal(view, rng), rng.random()
        for option, result in zip(options, results, strict=True):
            end, used = played_out(deal, option.actions, policy, Random(seed))
            result.append(margin(end, view.side))
            effort -= used
    return max(zip(options, results, strict=True), key=lambda t: t[0].value + mean(t[1]))[0]


def played_out(
    deal: Deal, first: Sequence[Action], policy: Policy, rng: Random
) -> tuple[Deal, int]:
    """The end of the deal, and the effort that it took."""
    planned, effort = list(first), 0
    while deal.stage is not GameStage.OVER:
        effort += max(_SMALL_HAND, len(deal.hands[deal.to_act]))
        after = act(deal, planned.pop(0)) if planned else None
        if not isinstance(after, Deal):
            planned.clear()
            after = act(deal, policy(deal.view(deal.to_act, history=False), rng))
            assert isinstance(after, Deal), after
        deal = after
    return deal, effort


def followed(deal: Deal, actions: Sequence[Action]) -> Iterator[Deal]:
    """The deal after each of a seat's actions, until something unforeseen cuts the plan short."""
    seat = deal.to_act
    for action in actions:
        after = act(deal, action) if deal.to_act == seat else None
        if not isinstance(after, Deal):
            return
        yield (deal := after)


def margin(deal: Deal, side: int) -> float:
    """A side's score, less the mean of the others'."""
    totals = [score.total for score in deal.scores]
    return totals.pop(side) - mean(totals)
