"""A pupil's go, turn by turn, for the room. `&go=` says whose, and `&at=` which slide."""

from dataclasses import replace
from functools import partial

import streamlit as st

from trainer.coach.review.history import History
from trainer.engine.game import Draw
from trainer.progress.classes.deal_tables import DealPlace, deal_table, term_table
from trainer.store import RefusedError
from trainer.store.classes import deal_entries, pupils
from trainer.store.classes.class_deals import TITLE
from trainer.store.classes.deal_entries import DealEntry, WeeksDeal
from trainer.store.organiser import DeskPass
from trainer.ui.game.game_log import sentences
from trainer.ui.game.scene import past_scene
from trainer.ui.pages.deal import leaderboards
from trainer.ui.pages.deal.replays import replay_of
from trainer.ui.pages.desk.access import current_pass
from trainer.ui.pages.projector.frame import back_and_next, top_row
from trainer.ui.pages.review.reviewed_deal import ReviewedDeal, whole_number
from trainer.ui.table import GameTable
from trainer.ui.visitor.learner import store
from trainer.ui.widgets import links, text
from trainer.ui.widgets.inputs import bound, menu
from trainer.ui.widgets.weeks import week_title
from trainer.wording.cards import counted, figure, sentence

_NO_PASS = "This shows the cards, so it is for the teacher. Please sign in at the desk first."
_NOBODY = "There is nothing to show until somebody on the table has finished this deal."


def show(found: WeeksDeal) -> None:
    """Raises `RefusedError` before anything is drawn."""
    if (key := current_pass()) is None:
        raise RefusedError(_NO_PASS)
    entries = deal_entries.for_projector(store(), key, found.the_class)
    if not (table := deal_table(entries, found.deal.code)):
        raise RefusedError(_NOBODY)
    names = leaderboards.names_of(entry.pupil for entry in entries)
    goes = {row.entry.go.game_id: row for row in table}
    chosen = goes.get(st.query_params.get("go", ""), table[0]).entry
    replay = replay_of(chosen)
    steps = stops(replay.history, replay.match.setup.player)
    last = len(steps) + 1
    at = min(whole_number(st.query_params.get("at", "")), last)

    name = names[chosen.pupil.id]
    with top_row(f"{name}’s go" if 0 < at < last else TITLE, replay.match.game.rules):
        back_and_next(at, 0, last, partial(_turn_to, chosen))
        skip = partial(_turn_to, chosen, _next_own_turn(replay, steps, at))
        st.button("Skip ahead", on_click=skip, disabled=at == last, shortcut="Down")
        links.link("desk", "Close", show="classes", **{"class": found.the_class.id}, part="deals")
    if at == 0:
        labels = {
            game_id: names[row.entry.pupil.id] + ", with the best score" * (row.place == 1)
            for game_id, row in goes.items()
        }
        _cover(key, found, labels, chosen, last)
    elif at == last:
        _leaderboards(table, entries, names)
    else:
        _turn(replay, steps[max(at - 2, 0)], steps[at - 1], name)


def stops(history: History, seat: int) -> list[int]:
    """The deal as dealt, the end of each turn, and each of the pupil's draws."""
    in_turn = [state.table.turn.seat for state in history.states]
    ends = (
        step
        for step, action in enumerate(history.actions, 1)
        if in_turn[step] != in_turn[step - 1] or (action == Draw() and in_turn[step] == seat)
    )
    return sorted({0, *ends, len(history.actions)})


def _next_own_turn(replay: ReviewedDeal, steps: list[int], at: int) -> int:
    """The slide on which the pupil is next to start a turn, or else the last."""
    starts = {turn[0] for turn in replay.history.turns(replay.match.setup.player)}
    later = (slide for slide, step in enumerate(steps, 1) if slide > at and step in starts)
    return next(later, len(steps) + 1)


def _turn_to(shown: DealEntry, slide: int) -> None:
    # The go is named, so that a better score which comes in meanwhile doesn't take its place.
    st.query_params.update(go=shown.go.game_id, at=str(slide))


def _cover(
    key: DeskPass, found: WeeksDeal, labels: dict[str, str], chosen: DealEntry, last: int
) -> None:
    with st.container(key="projector-teaching"):
        text.heading(week_title(found.the_class, found.week), 2)
        text.paragraph(
            "Tap “Next”, or use the arrow keys, to go through the deal a turn at a time."
            " “Skip ahead” passes over the computer players’ turns."
        )
        if waiting := _yet_to_finish(key, found):
            text.notice(
                sentence(f"{counted(waiting, 'pupil')} {'has' if waiting == 1 else 'have'}")
                + " yet to finish this deal, and the next screen gives the cards away.",
                "warning",
            )
        box = bound("deal-go", chosen.go.game_id, lambda go: st.query_params.update(go=go))
        menu("Whose go shall we follow?", labels, width=520, **box)
        st.button("Go straight to the scores", on_click=_turn_to, args=(chosen, last))


def _yet_to_finish(key: DeskPass, found: WeeksDeal) -> int:
    entries = deal_entries.for_desk(store(), key, found.the_class)
    enrolled = pupils.of_class(store(), key, found.the_class.id)
    expected = sum(pupil.shows(found.week.id) for pupil in enrolled)
    return expected - len(deal_table(entries, found.deal.code))


def _turn(replay: ReviewedDeal, since: int, step: int, name: str) -> None:
    history, match = replay.history, replay.match
    seat = match.setup.player
    told = len(history.states[since].events) if step else 0
    news = sentences(match, history.states[step].view(seat).events[told:], player=name)
    if step == len(history.actions):
        news.append(f"{name}’s side scored {figure(history.scores[-1][match.side])}.")
    scene = past_scene(match, history, since, step, f"{replay.game_id}/{step}")
    GameTable("deal-table").show(replace(scene, news=" ".join(news)))


def _leaderboards(
    table: list[DealPlace], entries: list[DealEntry], names: leaderboards.Names
) -> None:
    with st.container(key="projector-teaching"):
        scores, term = st.columns(2, gap="large")
        with scores:
            text.heading("This deal", 2)
            leaderboards.show_scores(table, names)
        with term:
            text.heading("The term so far", 2)
            leaderboards.show_term(term_table(entries), names)
