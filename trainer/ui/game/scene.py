"""What the table shows and offers at one moment. It is built from the learner's view alone."""

from dataclasses import replace

from trainer.coach.review.history import History
from trainer.engine.cards import Cards
from trainer.engine.game import (
    Action,
    Answer,
    Ask,
    Draw,
    GameStage,
    Happened,
    KeepThree,
    LayOutThree,
    Pass,
    ShowHand,
    View,
    Why,
    refusal,
)
from trainer.engine.game.referee import can_go_out, special_hand_could_count
from trainer.engine.melds import Melds
from trainer.ui.game import game_log
from trainer.ui.game.match import Match
from trainer.ui.table import DRAW, Allow, Opponents, Scene, Seat
from trainer.ui.table.buttons import SUGGEST
from trainer.ui.table.motion import moves_of
from trainer.wording.cards import sentence
from trainer.wording.seats import seat_names

NEXT = "Next"
SKIP = "Skip ahead"
SCORE = "See the score"
ASK = "May I go out?"
_YES, _NO = "Yes, go out", "No, not yet"
_KEEP, LAY_OUT = "Keep the three", "Lay out the three"
_SHOW, _PASS = "Show my hand", "End the deal"

# The buttons that are an action by themselves.
ACTIONS: dict[str, Action] = {
    DRAW: Draw(),
    ASK: Ask(),
    _YES: Answer(True),
    _NO: Answer(False),
    _KEEP: KeepThree(),
    LAY_OUT: LayOutThree(),
    _SHOW: ShowHand(),
    _PASS: Pass(),
}
_INTO_THE_HAND = (Happened.DREW, Happened.REPLACED, Happened.TALON, Happened.PICKED_UP)
_STEPS = (Happened.DREW, Happened.CLAIMED, Happened.DISCARDED, Happened.TOOK_FOOT)


def scene_of(match: Match, moment: str, wait: float | None = None) -> Scene:
    """The others take a step every `wait` seconds, longer if there is more to read, or on a tap."""
    view = match.view
    earlier = " ".join(game_log.sentences(match, view.events[: match.news_from][-1:]))
    news = game_log.sentences(match, view.events[match.news_from :])
    main = SCORE if match.deal_over else NEXT if match.their_turn else ""
    if match.my_turn and view.stage is GameStage.THREE:
        main = LAY_OUT
    return Scene(
        moment,
        view.position,
        _allowed(view) if match.my_turn else Allow.NOTHING,
        _seats(match),
        _opponents(match),
        news=" ".join(news),
        earlier=earlier if len(news) < 2 else "",
        prompt=_prompt(match),
        choices=_choices(view) if match.my_turn else [SKIP, NEXT] if match.their_turn else [SCORE],
        extras=_extras(match) if match.my_turn else [],
        main=main,
        wait=wait and wait * (1 + len(news)) / 2 if match.their_turn else None,
        leaving=match.deal_over,
        may_undo=match.may_undo,
        drawn=_drawn(view),
        melds_before=_melds_before(match),
        sitting_out=match.seat is None,
        moves=moves_of(view, sitting_out=match.seat is None),
        special_hands=not (match.deal_over or match.first_go) and special_hand_could_count(view),
    )


def _may_show(view: View) -> bool:
    return not refusal(view, ShowHand())


def _allowed(view: View) -> Allow:
    """An illegal claim or lay-down can be tried, and is explained."""
    if view.stage is GameStage.DRAW:
        return Allow.CLAIM | Allow.DRAW if view.stock else Allow.CLAIM
    by_stage = {GameStage.MELD: Allow.LAY | Allow.DISCARD, GameStage.DISCARD: Allow.DISCARD}
    return by_stage.get(view.stage, Allow.NOTHING)


def _choices(view: View) -> list[str]:
    if view.stage is GameStage.ANSWER:
        return [_YES, _NO]
    if view.stage is GameStage.THREE:
        return [_KEEP, LAY_OUT]
    if _may_show(view):
        return [_SHOW]
    # One who must take the pile may still try to leave it, and is told why not.
    refused = refusal(view, Pass())
    return [] if refused and refused.why is Why.CANNOT_PASS else [_PASS]


def _extras(match: Match) -> list[str]:
    view, suggest = match.view, [] if match.first_go else [SUGGEST]
    if view.stage not in (GameStage.DRAW, GameStage.MELD):
        return suggest
    ask = [ASK] if not refusal(view, Ask()) and can_go_out(view) else []
    three = [] if refusal(view, LayOutThree()) else [LAY_OUT]
    return [*suggest, *ask, *three]


def _prompt(match: Match) -> str:
    view = match.view
    if not match.my_turn:
        return ""
    if view.stage is GameStage.ANSWER:
        return "What is your answer?"
    if view.stage is GameStage.THREE:
        return "You hold a three. Keep it to try for a straight, or lay it out and draw another?"
    if not view.table.turn.may_discard:
        return "You may meld but not discard, and then the deal is over."
    if view.stage is GameStage.DISCARD:
        return "Tap a card and “Discard” to end your turn."
    if _may_show(view):
        return f"Tap “{_SHOW}” to end the deal with it, or play on."
    if view.stage is GameStage.MELD and view.table.turn.took_foot:
        return "Your turn goes on. Meld more if you wish, then tap a card and “Discard”."
    if view.stage is GameStage.MELD:
        return "Meld if you wish, then tap a card and “Discard”."
    if not view.stock:
        return "Your turn, with no stock left: take the pile, or end the deal."
    return f"Your turn: draw from the stock{', or take the pile' if view.table.pile else ''}."


def _seats(match: Match) -> list[Seat]:
    """Clockwise from the learner's left."""
    view = match.view
    rules = view.table.rules
    names = seat_names(rules, match.seat)
    clockwise = ((view.seat + step) % rules.seats for step in range(rules.seats))
    return [
        Seat(
            names[seat],
            view.counts[seat],
            to_play=not match.deal_over and seat == view.table.to_act,
            did=game_log.last_turn(match, seat),
            foot=view.table.feet[seat] if rules.foot_size else None,
        )
        for seat in clockwise
        if seat != match.seat
    ]


def _opponents(match: Match) -> list[Opponents]:
    table, names = match.view.table, match.side_names
    return [
        Opponents(
            "Their melds"
            if table.rules.sides == 2
            else sentence(f"{names[side].removeprefix('the ')}’s melds"),
            table.melds[side],
            table.threes[side],
            table.totals[side],
        )
        for side in match.sides[1:]
    ]


def _drawn(view: View) -> Cards:
    """The cards that came into the hand with the seat's latest step, or since."""
    drawn: Cards = ()
    for event in view.events:
        if event.seat == view.seat and view.hand:
            drawn = () if event.kind in _STEPS else drawn
            drawn += event.cards if event.kind in _INTO_THE_HAND else ()
    return drawn


def _melds_before(match: Match) -> list[Melds]:
    """As they were at the learner's last decision."""
    if match.seat is None:
        return []
    if not match.decisions:
        return [() for _ in match.sides]
    return [match.decisions[-1].deal.table.melds[side] for side in match.sides]


def past_scene(match: Match, history: History, since: int, step: int, moment: str) -> Scene:
    """The table at a step, with nothing to press, and what has happened `since` an earlier one."""
    before = history.states[since]
    news_from = len(before.events) if step else 0
    then = Match(match.setup, replace(match.game, deal=history.states[step]), news_from=news_from)
    return replace(
        scene_of(then, moment),
        allow=Allow.NOTHING,
        earlier="",
        prompt="",
        choices=(),
        extras=(),
        main="",
        leaving=False,
        melds_before=[before.table.melds[side] for side in match.sides],
    )
