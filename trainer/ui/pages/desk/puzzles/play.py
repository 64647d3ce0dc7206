"""The play that a puzzle asks about, or the author's own answer: made at the table, or typed."""

from contextlib import suppress

import streamlit as st

from trainer.content.kinds.grades import reasons
from trainer.engine.judge import judge
from trainer.engine.play import Play
from trainer.engine.position import Position
from trainer.files.problems import InputError
from trainer.formats.positions import play_from, write_play
from trainer.ui.pages.desk.editor import fields
from trainer.ui.pages.desk.editor.draft import Editable
from trainer.ui.table import Feedback, FeedbackLine, TableMove, Tone, card_table
from trainer.ui.table.feedback import NOTHING_STAGED
from trainer.ui.widgets import text

_USE = "Use this play"
PLAY_PARTS = {
    "claim": ("To take the pile, with its top card", "Such as: 8 8 8, K K 2"),
    "lay": ("Cards laid", "Such as: K K K, 2 on Q"),
    "discard": ("Discard", "Such as: 5"),
}


def play_in_question(draft: Editable, position: Position | None) -> None:
    text.heading("The play to ask about", 3)
    _enter(draft, position)


def own_answer(draft: Editable, position: Position | None) -> None:
    """Without one, the engine's first answer is the one that is shown."""
    name = f"own-answer-{draft.id}"
    wanted = bool(draft.manuscript.get("play") or st.session_state.get(name))

    def switch(ticked: bool) -> None:
        st.session_state[name] = ticked
        if not ticked:
            draft.set(("play",), None)

    label = "Show my own answer, rather than the engine’s"
    if st.checkbox(label, **fields.bound(draft, "own-answer", wanted, switch)):
        _enter(draft, position)


def _enter(draft: Editable, position: Position | None) -> None:
    with st.container(key="editor-play"):
        if position:
            _at_table(draft, position)
        else:
            text.paragraph("The table is laid here as soon as there is a hand that is possible.")
    with st.expander("Type the play instead"):
        for part, (label, hint) in PLAY_PARTS.items():
            fields.line(draft, ("play", part), label, hint)


def _at_table(draft: Editable, position: Position) -> None:
    def respond(move: TableMove) -> Feedback:
        if move.play == Play():
            return NOTHING_STAGED
        draft.set(("play",), write_play(move.play))
        return _in_use(position, move.play, staged=False)

    play = None
    with suppress(InputError):
        play = play_from(draft.manuscript.get("play"))
    card_table(
        position,
        key=f"editor-play-{draft.id}",
        respond=respond,
        feedback=_in_use(position, play, staged=True) if play else None,
        see_pile=True,
        check_label=_USE,
        prompt=f"Make the play, allowed or not. Then tap {_USE}.",
    )


def _in_use(position: Position, play: Play, *, staged: bool) -> Feedback:
    verdict = judge(position, play)
    return Feedback(
        Tone.NOTE,
        [FeedbackLine(remark.text, remark.source) for remark in reasons(position, verdict)[:1]],
        f"This play is in the puzzle. It is {'' if verdict.legal else 'not '}allowed",
        faults=verdict.faults,
        show=play if staged else None,
    )
