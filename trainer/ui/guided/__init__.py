"""A deal within a lesson: with a guide and stacked cards, or a whole one with the coach."""

import streamlit as st

from trainer.content.deals.script import Cue, Script
from trainer.content.kinds.grades import Outcome
from trainer.engine.rulebook import Rules
from trainer.ui.game import preferences, scores
from trainer.ui.game.controls import Controls
from trainer.ui.guided.controls import FINISH, GuidedControls
from trainer.ui.guided.saved import SavedDeal
from trainer.ui.table import GameTable
from trainer.ui.table.labels import Met
from trainer.ui.widgets import links, text


def guided_deal(
    script: Script, rules: Rules, item: str, known: Met = None, *, recorded: bool = True
) -> bool:
    """Whether the learner has moved on from it. `known` are the terms taught before it."""
    saved = SavedDeal.of(script, rules, item)
    saved.recorded = recorded
    controls, table = saved.controls, GameTable("guided-table")
    if isinstance(controls, GuidedControls):
        controls.known = known
    move = table.move(controls.scene())
    onward = move is not None and move.button == FINISH
    said = None
    if move and not onward:
        said = controls.respond(move, coached=script.whole and preferences.coached())
    saved.save()
    if controls.score_shown:
        onward = _score(script, controls)
    elif not onward:
        table.show(controls.scene(preferences.wait()), said)
        if st.button("Start this deal again", type="tertiary"):
            saved.close(Outcome.PROGRESS)
            st.rerun()
    if onward:
        saved.close(Outcome.SOLVED)
    return onward


def _score(script: Script, controls: Controls) -> bool:
    text.heading("The score", 2)
    scores.result(controls.match)
    if Cue.SCORE in script.says:
        text.paragraph(script.says[Cue.SCORE])
    onward = st.button("Next", type="primary", key="next-after-score", width="stretch")
    scores.itemised(controls.match)
    if script.whole:
        links.link("review", "Review this deal", game=controls.game.id, deal="1")
    return onward
