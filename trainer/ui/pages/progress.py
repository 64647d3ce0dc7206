"""What a learner has done, what they know, the faults they make most, and their record."""

from collections.abc import Sequence

import streamlit as st

from trainer.content.drills import drill_themes
from trainer.engine.judge import judge
from trainer.files.problems import InputError
from trainer.formats.positions import play_from
from trainer.progress.items import task_of
from trainer.progress.lessons import stops
from trainer.progress.mastery import CommonFault, commonest_faults, mastery
from trainer.progress.sittings import solved
from trainer.store.attempts import Attempt
from trainer.ui.catalogue import catalogue
from trainer.ui.table import CardRow, play_groups, show_cards
from trainer.ui.visitor import settings
from trainer.ui.visitor.account import account_panel
from trainer.ui.visitor.learner import my_attempts
from trainer.ui.widgets import links, text
from trainer.wording.cards import counted
from trainer.wording.faults import TITLES, explain


def page() -> None:
    text.heading("My progress")
    if attempts := my_attempts():
        _done(attempts)
        _themes(attempts)
        _faults(attempts)
    else:
        text.paragraph("Once you have tried a lesson or a puzzle, you will see it here.")
    text.heading("Your record", 2)
    account_panel()


def _done(attempts: Sequence[Attempt]) -> None:
    rules, done = settings.current_rules(), solved(attempts)

    def meter(marks: list[bool], what: str) -> None:
        text.meter(f"{sum(marks)} of {len(marks)} {what}", sum(marks) / max(len(marks), 1))

    path = stops(attempts, catalogue(), rules, settings.rulebooks())
    meter([stop.finished for stop in path], "lessons finished")
    if changed := [stop for stop in path if stop.taken_under or stop.outdated]:
        lessons = counted(len(changed), "lesson")
        links.link("learn", f"Your rules have changed: see what differs in {lessons}")
    if catalogue().soon_counted(rules):
        offered = catalogue().offered(rules)
        meter([f"puzzle:{puzzle.id}" in done for puzzle, _ in offered], "puzzles solved")
    else:
        count = sum(item.startswith("puzzle:") for item in done)
        text.paragraph(f"You have solved {counted(count, 'puzzle')}.")


def _themes(attempts: Sequence[Attempt]) -> None:
    known = mastery(attempts)
    if not known:
        return
    text.heading("What you know", 2)
    text.paragraph(
        "Puzzles and practice fill these bars. Only your latest answers count, "
        "so early slips are soon forgotten."
    )
    for one in known:
        hinted = f", and {one.hinted} with a hint" if one.hinted else ""
        text.meter(
            f"{one.theme.label}: {one.unaided} of {one.tries} right first time{hinted}", one.share
        )
    themes = drill_themes(settings.current_rules())
    drilled = [one for one in known if one.theme in themes and one.share < 1]
    if weakest := min(drilled, key=lambda one: one.share, default=None):
        links.link("practice", f"Practise: {weakest.theme.label}", theme=weakest.theme)


def _faults(attempts: Sequence[Attempt]) -> None:
    faults = commonest_faults(attempts)
    if not faults:
        return
    text.heading("What catches you out", 2)
    course = catalogue().course(settings.current_rules())
    for fault in faults:
        times = "once" if fault.times == 1 else counted(fault.times, "time")
        text.heading(f"{TITLES[fault.rule]}: {times}", 3)
        _latest(fault)
        if lesson := course.teaching(fault.rule):
            with st.container(horizontal=True):
                links.link("learn", f"The lesson on this: {lesson.title}", lesson=lesson.id)
    links.link("practice", "Practise my mistakes", review="yes")


def _latest(fault: CommonFault) -> None:
    """The learner's own cards, the last time that it happened."""
    task = task_of(fault.latest, catalogue(), settings.current_rules(), settings.rulebooks())
    given = task and task.exercise.play and task.exercise.play.to_play()
    try:
        play = play_from(fault.latest.answer["play"]) if "play" in fault.latest.answer else given
    except InputError:
        return
    if play:
        found = judge(task.scene, play).faults if task and task.scene else ()
        why = [explain(one, task.position) for one in found if task and one.rule is fault.rule]
        show_cards([CardRow(play_groups(play), " ".join(why[:1]))], small=True)
