"""From a seat's view to its options, and to its choice."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from trainer.bots import lookahead
from trainer.bots.estimates.endgame import GAME
from trainer.bots.estimates.outlook import Outlook
from trainer.bots.estimates.special import special_hope
from trainer.bots.levels import Level, Style
from trainer.bots.master.models import model_for
from trainer.bots.master.planner import MasterPlanner
from trainer.bots.master.second_opinion import TemperedPlanner
from trainer.bots.options import Option, Reason, best_of, report_illegal
from trainer.bots.partner import answers, with_partner
from trainer.bots.plans import Planner
from trainer.engine.faults import Rule
from trainer.engine.game import (
    Action,
    Claim,
    Discard,
    GameStage,
    KeepThree,
    Lay,
    LayOutThree,
    NextDeal,
    Refusal,
    ShowHand,
    View,
    Why,
    random_action,
    refusal,
)
from trainer.engine.rulebook import Rules
from trainer.engine.rules.special_hands import best_special_hand

# What a three's replacement is worth.
_FRESH_CARD = 60


def choose(view: View, level: Level, rng: Random) -> Action:
    """The next action of the seat to act. The same view and seed give the same action."""
    style = level.style
    if level is Level.MASTER and master_knows(view.table.rules):
        return next(_legal(view, options_of(view, _planner(view, level)), rng)).action
    if style.looks_ahead and lookahead.pays(view) and not view.table.turn.asked:
        options = lookahead.rivals(weigh(view, rng, level))
        return lookahead.best_by_trial(view, options, partial(play, style), rng).action
    return play(style, view, rng)


def play(style: Style, view: View, rng: Random) -> Action:
    """The choice without looking ahead."""
    planner = Planner(Outlook(view, style))
    options = _as_noticed(options_of(view, planner), style, rng)
    return next(_legal(view, options, rng)).action


def play_by_networks(view: View, rng: Random) -> Action:
    """For playouts: the Master's choice without the Expert's second opinion, in half the time."""
    model = model_for(view.table.rules)
    if model is None:
        return play(Level.MASTER.style, view, rng)
    return next(_legal(view, options_of(view, MasterPlanner(view, model.weights)), rng)).action


def weigh(view: View, rng: Random, level: Level = Level.EXPERT) -> list[Option]:
    """The legal options of the seat to act, best first: at least one, and every discard."""
    return list(_legal(view, options_of(view, _planner(view, level, thorough=True)), rng))


def appraise(view: View, action: Action, level: Level = Level.EXPERT) -> Option | None:
    """Any action with the best rest of the turn, on the scale of `weigh`. None if it is illegal."""
    if refusal(view, action):
        return None
    planner = _planner(view, level, thorough=True)
    match action:
        case Claim(groups):
            return planner.claiming(view.playable, groups)
        case Lay(groups):
            return planner.laying(view.playable, groups)
    options = options_of(view, planner)
    best = best_of(option for option in options if option.action == action)
    best = best or best_of(option for option in options if option.stands_for(action))
    if not best:
        # A step that was not weighed, such as a question, is not held against the player.
        return Option((action,), max((option.value for option in options), default=0), Reason.OTHER)
    return replace(best, actions=(action, *best.actions[1:]))


def master_knows(rules: Rules) -> bool:
    """Whether it has studied such a table. If so, its values are the deal's likely margin."""
    return model_for(rules) is not None


def _planner(view: View, level: Level, *, thorough: bool = False) -> Planner | MasterPlanner:
    if level is Level.MASTER and (model := model_for(view.table.rules)):
        return TemperedPlanner(view, model, thorough=thorough)
    return Planner(Outlook(view, level.style), thorough=thorough)


def options_of(view: View, planner: Planner | MasterPlanner) -> list[Option]:
    """In no order, and with any that a duty forbids."""
    match view.stage:
        case GameStage.OVER:
            return [Option((NextDeal(),), 0, Reason.ONLY_MOVE)]
        case GameStage.THREE:
            return _with_a_three(view, planner.expert)
        case GameStage.ANSWER:
            return answers(view, planner.expert)
        case GameStage.DISCARD:
            return planner.finishes(view.playable)
    # Partner's consent is taken for granted for as long as it can still be asked for.
    position = view.playable if view.table.turn.claim else view.position
    options = (
        planner.draws(position) if view.stage is GameStage.DRAW else planner.lay_downs(position)
    )
    in_time = view.table.special_hand_counts(view.seat)
    special = best_special_hand(view.table.rules, view.hand) if in_time else None
    if special and not refusal(view, ShowHand()):
        value = planner.special_hand(special.award) + 2 * GAME * special.wins_game
        options.append(Option((ShowHand(),), value, Reason.SPECIAL_HAND))
    return with_partner(view, planner, options)


def _with_a_three(view: View, planner: Planner) -> list[Option]:
    others = tuple(card for card in view.hand if not view.table.rules.is_laid_out(card))
    fresh = special_hope(planner.outlook, others) + _FRESH_CARD
    return [
        Option((LayOutThree(),), fresh, Reason.LAY_OUT_THREE),
        Option((KeepThree(),), special_hope(planner.outlook, view.hand), Reason.KEEP_THREE),
    ]


def _as_noticed(options: list[Option], style: Style, rng: Random) -> list[Option]:
    if style.overlooks and rng.random() < style.overlooks:
        options = [o for o in options if not isinstance(o.action, Claim)]
    if not style.whim:
        return options
    return [
        replace(o, value=o.value - rng.random() * style.whim)
        if isinstance(o.action, Discard)
        else o
        for o in options
    ]


def _legal(view: View, options: list[Option], rng: Random) -> Iterator[Option]:
    """Best first. Where the rules force a play that was not thought of, the engine finds it."""
    if view.seat != view.table.to_act and view.stage is not GameStage.OVER:
        raise ValueError(f"Seat {view.seat} is not to act")
    found = False
    for option in allowed(view, options):
        found = True
        yield option
    if not found and (forced := random_action(view, rng)):
        yield Option((forced,), 0, Reason.ONLY_MOVE)


def allowed(view: View, options: list[Option]) -> Iterator[Option]:
    """Best first. One that is refused for anything but a duty is reported."""
    for option in sorted(options, key=lambda option: -option.value):
        refused = refusal(view, option.action)
        if not refused:
            yield option
        elif not _is_duty(refused):
            report_illegal(option.action, refused)


def _is_duty(refused: Refusal) -> bool:
    """Whether a sound plan must give way: the pile has to be taken, or partner said to go out."""
    told_to_go = {fault.rule for fault in refused.faults} == {Rule.PARTNER_SAID_YES}
    return told_to_go or refused.why is Why.FORCED
