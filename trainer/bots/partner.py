"""When to ask "May I go out?", what to answer, and how to take the answer."""

from dataclasses import replace

from trainer.bots.estimates.endgame import partners_card
from trainer.bots.master.planner import MasterPlanner
from trainer.bots.options import Option, Reason, best_of
from trainer.bots.plans import Planner
from trainer.engine.game import Answer, Ask, GameStage, Happened, View, refusal

# Partner would not ask without reason, and less so a second time.
_TRUST = 250
# Where asking is optional, it is for a partner who has this many cards to be caught with, and for
# a choice that is this close.
_MANY_CARDS = 6
_CLOSE = 150
# An answer is heeded even where it does not bind.
_HEEDED = 10_000


def answers(view: View, planner: Planner) -> list[Option]:
    position = view.position
    refused = sum(e.kind is Happened.SAID_NO and e.seat == view.seat for e in view.events)
    yes = planner.ending(view.hand, position.ours) + position.rules.going_out_bonus
    # The asker's cards will all be melded, whatever the answer.
    yes += partners_card(planner.outlook) * view.counts[view.table.turn.seat]
    yes += _TRUST * (1 + refused)
    no = planner.worth(position).of(view.hand, position.ours)
    return [
        Option((Answer(True),), yes, Reason.SAY_YES),
        Option((Answer(False),), no, Reason.SAY_NO),
    ]


def with_partner(
    view: View, planner: Planner | MasterPlanner, options: list[Option]
) -> list[Option]:
    """The options, with a question before going out where one is needed or would help."""
    out = best_of(option for option in options if option.goes_out)
    rules, turn = view.table.rules, view.table.turn
    if out is None or not rules.has_partner:
        return options
    staying = [option for option in options if not option.goes_out]
    if turn.partner_says is not None:
        heeded = _HEEDED * (1 if turn.partner_says else -1)
        return options if planner.thorough else [*staying, replace(out, value=out.value + heeded)]
    ask = Option((Ask(),), out.value, Reason.ASK, goes_out=True)
    if view.needs_consent:
        return staying if refusal(view, Ask()) else [*staying, ask]
    lead = out.value - max((option.value for option in staying), default=-_HEEDED)
    close = lead < _CLOSE or not planner.style.times_going_out
    partner = view.table.partner_of(view.seat)
    caught = view.counts[partner] + view.table.feet[partner] >= _MANY_CARDS
    in_time = view.stage is GameStage.MELD and not turn.claim and turn.may_discard
    worth_asking = planner.style.consults and close and caught and staying
    if worth_asking and in_time and not rules.first_answer_is_no and not refusal(view, Ask()):
        return [ask, *options]
    return options
