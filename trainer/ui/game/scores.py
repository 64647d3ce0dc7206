"""A deal's itemised score, the game so far, and where to go from here."""

import streamlit as st

from trainer.ui.game import game_log
from trainer.ui.game.controls import Controls
from trainer.ui.game.match import Match
from trainer.ui.pad import sheet
from trainer.ui.pad.sums import Sum
from trainer.ui.widgets import links, text
from trainer.wording.cards import sentence
from trainer.wording.scores import describe_settlement, describe_standings


def show(controls: Controls) -> None:
    match = controls.match
    text.heading("The score" if match.setup.one_deal else f"The score of deal {len(match.deals)}")
    result(match)
    _onward(controls)
    itemised(match)
    if not match.setup.one_deal:
        text.heading("The game so far", 2)
        sheet.score_sheet(match.game.standings, _headings(match))
        with st.container(horizontal=True):
            for number in range(1, len(match.deals)):
                _review(controls, number, f"Review deal {number}")


def result(match: Match) -> None:
    standings, names = match.game.standings, match.side_names
    ending = game_log.sentences(match, match.view.events[-1:])
    totals = game_log.to_each_side(match, standings.deals[-1])
    parts = [f"{' '.join(ending)} This deal is worth {totals}."]
    if not match.setup.one_deal:
        parts += [describe_standings(standings, names), describe_settlement(standings, names)]
    text.notice("\n\n".join(parts), "good" if _won(match) else "note")


def itemised(match: Match) -> None:
    headings = _headings(match)
    st.html(sheet.style())
    columns = st.columns(len(headings), gap="medium")
    for column, score, name in zip(columns, match.game.deal.scores, headings, strict=True):
        with column:
            text.heading(name, 2)
            sheet.itemised(Sum.of(match.game.rules, score), name)


def _headings(match: Match) -> list[str]:
    return [sentence(name) for name in match.side_names]


def _won(match: Match) -> bool:
    if not match.setup.one_deal or match.game.standings.won_outright:
        return match.game.winner == match.side
    totals = match.game.standings.totals
    return totals[match.side] == max(totals)


def _onward(controls: Controls) -> None:
    def back() -> None:
        controls.score_shown = False

    with st.container(horizontal=True, vertical_alignment="center"):
        if code := controls.match.class_deal:
            links.link_button(
                links.href("deal", code=code), "See how the class did", "button primary"
            )
        elif controls.match.finished:
            st.button("Play again", type="primary", on_click=st.query_params.clear)
        else:
            st.button("Next deal", type="primary", on_click=controls.next_deal)
        _review(controls, len(controls.match.deals), "Review this deal")
        st.button("Back to the table", on_click=back)
        links.link("progress", "My progress")


def _review(controls: Controls, number: int, label: str) -> None:
    links.link("review", label, game=controls.game.id, deal=str(number))
