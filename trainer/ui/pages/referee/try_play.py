"""Try a play at the table, and get the verdict."""

from dataclasses import replace

import streamlit as st

from trainer.engine.judge import judge
from trainer.engine.play import Play
from trainer.engine.position import Position, Stage
from trainer.ui.pages.referee.case import Case, RefereeTab
from trainer.ui.table import CHECK, Feedback, TableMove, Tone, card_table
from trainer.ui.table.feedback import NOTHING_STAGED, fault_lines
from trainer.wording.plays import advice, praise

TAKE = "Take the pile"
_LEAVE = "Draw instead"
_COMPARE = "Compare rulebooks"
_FIX = "Show a legal play"
_AS_LEFT = "Your cards are as you left them."
_TOP_DOWN = "The top card is down with your cards."


def try_a_play(case: Case, position: Position) -> None:
    def respond(move: TableMove) -> Feedback | None:
        if move.button in (TAKE, _LEAVE):
            return None
        if move.button == _FIX and (tried := move.play if move.play != Play() else case.play):
            case.check(fixed := advice(position, tried)[0] or tried)
            return replace(_verdict(position, fixed), show=fixed)
        if move.play == Play():
            return NOTHING_STAGED
        case.check(move.play)
        return _verdict(position, move.play) if move.button == CHECK else None

    move = card_table(
        position,
        key="referee-table",
        buttons=_other_way(position),
        respond=respond,
        feedback=_laid_out(case, position),
        see_pile=True,
        taking=case.taking,
        special_hands=not position.opened,
    )
    if not move:
        return
    if move.button == TAKE:
        case.take_pile(move.play)
    elif move.button == _LEAVE:
        case.leave_pile()
    elif move.button == _COMPARE and move.play != Play():
        case.show(RefereeTab.COMPARE)
    else:
        return
    st.rerun()


def _other_way(position: Position) -> list[str]:
    """However the position was set up, its turn can begin either way."""
    if position.stage is Stage.DRAW:
        return [_LEAVE]
    return [TAKE] if position.pile else []


def _laid_out(case: Case, position: Position) -> Feedback | None:
    if not case.laid_out:
        return None
    play, checked = case.laid_out
    if checked:
        return replace(_verdict(position, play), show=play)
    return Feedback(Tone.NOTE, [_TOP_DOWN if case.taking else _AS_LEFT], show=play, passing=True)


def _verdict(position: Position, play: Play) -> Feedback:
    verdict = judge(position, play)
    buttons = [*_other_way(position), _COMPARE]
    if verdict.legal:
        return Feedback(Tone.SOLVED, [praise(position, verdict)], "Allowed", buttons=buttons)
    fix, note = advice(position, play)
    lines = fault_lines(verdict.faults, position)
    return Feedback(
        Tone.ILLEGAL,
        [*lines, *([note] if note else [])],
        faults=verdict.faults,
        buttons=[*buttons, _FIX] if fix else buttons,
    )
