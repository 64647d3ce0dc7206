"""Whether a seat may take an action. It needs only that seat's view, so anyone can ask."""

from dataclasses import replace
from itertools import islice

from trainer.engine.cards import Card, Rank
from trainer.engine.faults import Fault, Rule
from trainer.engine.game.actions import (
    Action,
    Answer,
    Ask,
    Claim,
    Discard,
    Draw,
    KeepThree,
    Lay,
    LayOutThree,
    NextDeal,
    Pass,
    Refusal,
    ShowHand,
    Why,
)
from trainer.engine.game.table import GameStage
from trainer.engine.game.view import View
from trainer.engine.judge import Verdict, judge
from trainer.engine.play import Group, Play, cards_of
from trainer.engine.plays import Plays
from trainer.engine.position import Position, Stage
from trainer.engine.rules.going_out import cards_to_keep
from trainer.engine.rules.special_hands import best_special_hand

# How many claims, simplest first, to try as the start of a way out.
_CLAIMS_TRIED = 300
# The search runs before every draw, on hand and pile together, so it gives up early.
_EFFORT = 20_000


def refusal(view: View, action: Action) -> Refusal | None:
    found = check(view, action)
    return found if isinstance(found, Refusal) else None


def check(view: View, action: Action) -> Refusal | Verdict | None:
    """A legal claim, lay-down or discard gets its verdict; any other legal action, None."""
    if why := _out_of_place(view, action):
        return Refusal(why, rules=view.table.rules if why is Why.NOT_SPECIAL else None)
    match action:
        case Claim(groups):
            return _judged(view, Play(claim=groups))
        case Lay(groups):
            return _judged(view, Play(lay=groups))
        case Discard(card):
            return _judged(view, Play(discard=card))
        case Draw() if view.bound and not _out_after_any_draw(view) and can_go_out(view):
            return _said_yes(view)
        case Pass() if view.bound and can_go_out(view):
            return _said_yes(view)
    return None


def _out_of_place(view: View, action: Action) -> Why | None:
    stage = view.stage
    if stage is GameStage.OVER:
        return None if isinstance(action, NextDeal) else Why.DEAL_OVER
    if view.seat != view.table.to_act:
        return Why.NOT_YOUR_TURN
    if stage is GameStage.ANSWER:
        return None if isinstance(action, Answer) else Why.ANSWER_FIRST
    if stage is GameStage.THREE:
        return None if isinstance(action, KeepThree | LayOutThree) else Why.THREE_FIRST
    match action:
        case NextDeal():
            return Why.DEAL_NOT_OVER
        case Answer():
            return Why.NOBODY_ASKED
        case KeepThree():
            return Why.NO_THREE
        case LayOutThree() if not any(map(view.table.rules.is_laid_out, view.hand)):
            return Why.NO_THREE
        case Draw() if stage is not GameStage.DRAW:
            return Why.ALREADY_DRAWN
        case Draw() if not view.stock:
            return Why.STOCK_GONE
        case Claim(groups) | Lay(groups) if not cards_of(groups):
            return Why.NO_CARDS
        case Lay() if stage is GameStage.DISCARD:
            return Why.ALREADY_LAID
        case Ask():
            return _cannot_ask(view)
        case Pass():
            return _cannot_pass(view)
        case ShowHand():
            return _cannot_show(view)
    return None


def _judged(view: View, play: Play) -> Refusal | Verdict:
    verdict = judge(view.position, play)
    if verdict.faults:
        return Refusal(Why.FAULTS, verdict.faults, view.position)
    if verdict.goes_out and view.needs_consent:
        early = view.table.rules.ask_before_drawing
        return Refusal(Why.ASK_FIRST if early else Why.ASK_FIRST_AFTER_DRAWING)
    if view.bound and not play.discard and not _leads_out(verdict) and can_go_out(view):
        return _said_yes(view)
    claim, lay = (
        tuple(g for g in part if g.cards) for part in (verdict.play.claim, verdict.play.lay)
    )
    return replace(verdict, play=Play(claim, lay, verdict.play.discard))


def _said_yes(view: View) -> Refusal:
    fault = Fault(Rule.PARTNER_SAID_YES, option="asking_partner")
    return Refusal(Why.FAULTS, (fault,), view.position)


def _cannot_ask(view: View) -> Why | None:
    rules, turn = view.table.rules, view.table.turn
    if not rules.has_partner:
        return Why.NO_PARTNER
    if turn.asked:
        return Why.ALREADY_ASKED
    if turn.stage is GameStage.DRAW and not rules.ask_before_drawing:
        return Why.ASK_AFTER_DRAWING
    if turn.stage is GameStage.DISCARD or (rules.no_is_binding and _claim_came_first(view)):
        return Why.ASK_BEFORE_MELDING
    return Why.ASK_WHEN_ABLE if rules.no_is_binding and not can_go_out(view) else None


def _claim_came_first(view: View) -> bool:
    """Where the question can't come before the draw, it may follow a claim that leaves a choice."""
    turn = view.table.turn
    if not turn.claim or turn.took_foot:
        return False
    return view.table.rules.ask_before_drawing or len(view.hand) < cards_to_keep(view.position)


def _cannot_pass(view: View) -> Why | None:
    if not view.table.turn.may_discard:
        return None
    if view.stock or view.stage is not GameStage.DRAW:
        return Why.CANNOT_PASS
    return Why.FORCED if is_forced(view) else None


def _cannot_show(view: View) -> Why | None:
    if not view.table.rules.special_hands:
        return Why.NO_SPECIAL_HANDS
    if not view.table.special_hand_counts(view.seat) or view.stage is not GameStage.MELD:
        late = view.table.rules.special_hands_after_partner_opens and view.table.rules.has_partner
        return Why.SHOW_IN_TIME if late else Why.SHOW_AFTER_DRAWING
    return None if best_special_hand(view.table.rules, view.hand) else Why.NOT_SPECIAL


def special_hand_could_count(view: View) -> bool:
    """Whether the seat may yet show one. A hand that is not yet made needs another draw in time."""
    table = view.table
    if not table.special_hand_counts(view.seat):
        return False
    drawn = table.turn.seat == view.seat and table.turn.stage is not GameStage.DRAW
    draws_again = view.stock > 0 and not (drawn and table.last_chance[view.seat])
    return draws_again or not refusal(view, ShowHand())


def is_forced(view: View) -> bool:
    """Whether the stock is gone, and the top card must be taken because it fits a meld."""
    if view.stock or view.table.rules.stock_gone != "forcing" or not view.table.pile:
        return False
    return judge(view.playable, Play(claim=(Group(view.table.pile[-1:]),))).legal


def can_go_out(view: View) -> bool:
    """Whether the seat is sure of a way out in this turn, given partner's leave if it is needed."""
    if view.table.feet[view.seat]:
        return False
    if view.position.stage is Stage.MELD:
        return view.stage is GameStage.MELD and bool(Plays(view.position, goes_out=True))
    return _out_after_any_draw(view) or claim_to_go_out(view.position) is not None


def claim_to_go_out(position: Position) -> Play | None:
    """The simplest claim after which the player can go out. With sequences and a very big pile,
    a way out may be missed.
    """
    claims = Plays(position, effort=_EFFORT)
    everything = (*position.hand, *position.pile[-1:], *position.pick_up)
    all_in_hand = replace(position, hand=everything, stage=Stage.MELD)
    if not claims or not Plays(all_in_hand, goes_out=True, effort=_EFFORT):
        return None
    for claim in islice(claims, _CLAIMS_TRIED):
        if claim.goes_out:
            return claim.play
        ways_out = Plays(judge(position, claim.play).after, goes_out=True, effort=_EFFORT)
        if ways_out:
            return claim.play
        if not ways_out.exact:
            break
    return None


def _leads_out(verdict: Verdict) -> bool:
    if verdict.goes_out:
        return True
    return bool(verdict.play.claim) and bool(Plays(verdict.after, goes_out=True))


def _out_after_any_draw(view: View) -> bool:
    # Red threes stand in for the cards to be drawn, since they fit no meld.
    useless = (Card(Rank.RED_THREE),) * min(view.stock, view.table.rules.draw)
    drawn = replace(view.position, hand=view.hand + useless, stage=Stage.MELD)
    return len(useless) == 1 and bool(Plays(drawn, goes_out=True))
