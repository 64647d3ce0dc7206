"""The play that was tried, under every rulebook."""

import streamlit as st

from trainer.analysis.compare.verdicts import Comparison, compare
from trainer.engine.play import Play
from trainer.engine.position import Position
from trainer.ui.pages.referee.case import Case, RefereeTab
from trainer.ui.table import CardRow, play_groups, show_cards
from trainer.ui.visitor import settings
from trainer.ui.widgets import text
from trainer.wording.comparison import differences, headline, reasons, tally


def side_by_side(case: Case, position: Position) -> None:
    if not case.play or case.play == Play():
        text.notice("Try a play first. Then you can see what every rulebook makes of it.")
        st.button("Go to the table", type="primary", on_click=case.show, args=(RefereeTab.TRY,))
        return
    found = compare(position, case.play, settings.rulebooks().values())
    text.heading(tally(found), 2)
    show_cards([CardRow(play_groups(case.play), "Your play")], small=True)
    with st.container(key="verdicts"):
        for comparison in found:
            with st.container(gap="xsmall"):
                _verdict(comparison, position)


def _verdict(comparison: Comparison, own: Position) -> None:
    kind: text.NoticeKind = "warning"
    if comparison.verdict:
        kind = "good" if comparison.verdict.legal else "problem"
    text.notice("\n\n".join(reasons(comparison)), kind, title=headline(comparison, own.rules))
    if differing := differences(comparison, own.rules):
        text.paragraph("\n\n".join(differing), small=True)
