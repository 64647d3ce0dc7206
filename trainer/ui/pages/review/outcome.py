"""Why the deal ended as it did: its biggest swing, and how much was luck."""

import streamlit as st

from trainer.coach.review.luck import Shares
from trainer.ui.pages.review.melds import meld_rows
from trainer.ui.pages.review.reviewed_deal import ReviewedDeal
from trainer.ui.table import show_cards
from trainer.ui.widgets import links, text
from trainer.wording.cards import figure, sentence


def biggest_swing(reviewed: ReviewedDeal) -> None:
    story = reviewed.review.story
    swing = story.swing
    text.heading("The biggest swing", 2)
    with st.container(border=True, key="review-swing"):
        text.heading(f"★ {story.title}", 3)
        text.paragraph("\n\n".join(story.paragraphs))
        show_cards(meld_rows(reviewed, swing.end, swing.start), small=True)
        st.html(links.anchor(reviewed.href(swing.start), "See the swing on the table"))


def luck_and_play(reviewed: ReviewedDeal) -> None:
    text.heading("Luck or play?", 2)
    with st.container(key="review-luck"):
        with st.spinner("Going over the other players’ turns…"):
            shares = reviewed.review.shares
        rows = "".join(
            f'<tr><th scope="row">{name}</th><td>{_signed(points)}</td></tr>'
            for name, points in _rows(reviewed, shares)
        )
        text.paragraph(_in_short(shares))
        st.html(
            '<table class="rv-shares"><caption class="unseen">Where the result came from, in'
            f' points</caption><tbody>{rows}</tbody><tfoot><tr><th scope="row">'
            f"{_result(reviewed, shares.result)}</th><td>{_signed(shares.result)}</td></tr>"
            "</tfoot></table>"
        )
        text.paragraph(
            "These are the computer’s estimates, and each player is judged on what they could see."
            " “The cards” is all the rest: the deal, the draws, and whatever the computer missed.",
            small=True,
        )


def _rows(reviewed: ReviewedDeal, shares: Shares) -> list[tuple[str, int]]:
    rules, playing = reviewed.match.game.rules, reviewed.seat is not None
    partners = rules.seats // rules.sides - playing
    rows = [("Your mistakes", shares.own)] if playing else []
    if partners:
        whose = "partner’s" if partners == 1 else "partners’"
        rows.append((f"Your {whose} mistakes", shares.partners))
    whose = "opponent’s" if rules.seats == 2 else "opponents’"
    return [*rows, (f"Your {whose} mistakes", shares.opponents), ("The cards", shares.cards)]


def _in_short(shares: Shares) -> str:
    play = shares.result - shares.cards
    if not shares.cards:
        return "The cards favoured nobody."
    ran = "The cards ran your way" if shares.cards > 0 else "The cards ran against you"
    if abs(shares.cards) > abs(play):
        return f"{ran}, and they counted for more than the play. In one deal they often do."
    how_much = "more" if abs(play) > abs(shares.cards) else "as much"
    return f"{ran}, but the play counted for {how_much}."


def _result(reviewed: ReviewedDeal, margin: int) -> str:
    (_, ours), *others = reviewed.sides
    way = "level" if not margin else "ahead" if margin > 0 else "behind"
    against = ", beside the others’ average" if len(others) > 1 else ""
    return sentence(f"{ours} finished {way}{against}")


def _signed(points: int) -> str:
    return f"+{figure(points)}" if points > 0 else figure(points)
