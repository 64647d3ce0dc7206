"""Try a play at the table, and get the verdict."""

from dataclasses import replace

import streamlit as st

from trainer.engine.judge import judge
from trainer.engine.play import Play
from trainer.engine.position import Position
from trainer.ui.pages.referee.case import Case, RefereeTab
from trainer.ui.table import CHECK, Feedback, TableMove, Tone, card_table
from trainer.ui.table.feedback import NOTHING_STAGED, fault_lines
from trainer.wording.plays import advice, praise

_COMPARE = "Compare rulebooks"
_FIX = "Show a legal play"


def try_a_play(case: Case, position: Position) -> None:
    def respond(move: TableMove) -> Feedback | None:
        if move.button == _FIX and case.play:
            case.play = advice(position, case.play)[0] or case.play
            return replace(_verdict(position, case.play), show=case.play)
        if move.play != Play():
            case.play = move.play
        elif move.button == CHECK:
            return NOTHING_STAGED
        return _verdict(position, case.play) if case.play else None

    staged = replace(_verdict(position, case.staged), show=case.staged) if case.staged else None
    move = card_table(
        position, key="referee-table", respond=respond, feedback=staged, see_pile=True
    )
    if move and move.button == _COMPARE:
        case.show(RefereeTab.COMPARE)
        st.rerun()


def _verdict(position: Position, play: Play) -> Feedback:
    verdict = judge(position, play)
    if verdict.legal:
        return Feedback(Tone.SOLVED, [praise(position, verdict)], "Allowed", buttons=[_COMPARE])
    fix, note = advice(position, play)
    lines = fault_lines(verdict.faults, position)
    return Feedback(
        Tone.ILLEGAL,
        [*lines, *([note] if note else [])],
        faults=verdict.faults,
        buttons=[_COMPARE, _FIX] if fix else [_COMPARE],
    )
