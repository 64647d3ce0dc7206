"""What a learner has done, what they know, the faults they make most, and their record."""

from collections.abc import Sequence

import streamlit as st

from trainer.content.drills import drill_themes
from trainer.engine.judge import judge
from trainer.files.problems import InputError
from trainer.formats.positions import play_from
from trainer.progress.course.lessons import stops
from trainer.progress.log.items import puzzle_item, task_of
from trainer.progress.log.sittings import solved
from trainer.progress.practice.mastery import CommonFault, commonest_faults, mastery
from trainer.store.learners.attempts import Attempt
from trainer.ui import assets
from trainer.ui.account.panel import account_panel
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.progress.games import show_games
from trainer.ui.pages.progress.totals import Total, show_totals
from trainer.ui.runtime.slots import slot
from trainer.ui.table import CardRow, play_groups, show_cards
from trainer.ui.visitor import settings
from trainer.ui.visitor.ladder import my_climb
from trainer.ui.visitor.learner import my_attempts
from trainer.ui.visitor.progress import my_deals, my_games
from trainer.ui.widgets import links, text
from trainer.ui.widgets.ladder import show_history
from trainer.ui.widgets.panels import narrow_page, panel
from trainer.ui.widgets.practice_days import show_practice_days
from trainer.ui.widgets.tiles import Tile, show_tiles
from trainer.wording.cards import counted
from trainer.wording.faults import TITLES, explain


def page() -> None:
    narrow_page()
    st.html(assets.style(__file__, "progress.css"))
    text.heading("My progress")
    attempts, deals = my_attempts(), my_deals()
    with slot():
        if attempts or deals:
            _done(attempts)
            show_practice_days(attempts, my_games())
            _rating()
            show_games(deals)
            _themes(attempts)
            _faults(attempts)
        else:
            first = links.href("learn", **settings.first_lesson(settings.current_rules()))
            caption = "Once you have tried a lesson or a puzzle, you will see it here."
            start = Tile("Start the first lesson", first, caption=caption, icon="learn")
            show_tiles([start], "rows")
    text.heading("Your record", 2)
    account_panel()


def _done(attempts: Sequence[Attempt]) -> None:
    rules, done = settings.current_rules(), solved(attempts)
    path = stops(attempts, catalogue(), rules)
    main = [stop.finished for stop in path if stop.main]
    # The side paths count once the main path is behind them.
    lessons = [stop.finished for stop in path] if all(main) else main
    if catalogue().soon_counted(rules):
        puzzles = _out_of([puzzle_item(one) in done for one, _ in catalogue().offered(rules)])
    else:
        puzzles = str(sum(item.startswith("puzzle:") for item in done))
    totals = (
        Total("learn", _out_of(lessons), "lessons finished"),
        Total("star", str(sum(stop.stars for stop in path)), "stars won"),
        Total("puzzles", puzzles, "puzzles solved"),
    )
    show_totals(totals)
    if changed := [stop for stop in path if stop.taken_under or stop.outdated]:
        differing = counted(len(changed), "lesson")
        links.link("learn", f"Your rules have changed: see what differs in {differing}")


def _out_of(marks: Sequence[bool]) -> str:
    return f"{sum(marks)} of {len(marks)}"


def _rating() -> None:
    climb = my_climb()
    if not (climb and climb.tries):
        return
    text.heading("Your puzzle rating", 2)
    show_history(climb)
    text.paragraph(
        "Only your first try at each puzzle counts. Next puzzle looks for ones that you will get "
        "three times in four, so a miss now and then is just as it should be.",
        small=True,
    )


def _themes(attempts: Sequence[Attempt]) -> None:
    known = mastery(attempts)
    if not known:
        return
    text.heading("What you know", 2)
    text.paragraph("Only your latest puzzles count, so early mistakes are soon forgotten.")
    with panel("themes"):
        for one in known:
            hinted = f", and {one.hinted} with a hint" if one.hinted else ""
            right = f"{one.unaided} of {one.tries} right first time{hinted}"
            text.meter(f"{one.theme.label}: {right}", one.share)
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
    for place, fault in enumerate(faults):
        times = "once" if fault.times == 1 else counted(fault.times, "time")
        with panel(f"fault-{place}"):
            text.heading(f"{TITLES[fault.rule]}: {times}", 3)
            _latest(fault)
            if lesson := course.teaching(fault.rule):
                step = course.link_to_teaching(fault.rule)
                links.link("learn", f"The lesson on this: {lesson.title}", **step)
    links.link("puzzles", "Practise my mistakes", review="yes")


def _latest(fault: CommonFault) -> None:
    """The learner's own cards, the last time that it happened."""
    task = task_of(fault.latest, catalogue(), settings.current_rules())
    given = task and task.exercise.play and task.exercise.play.to_play()
    try:
        play = play_from(fault.latest.answer["play"]) if "play" in fault.latest.answer else given
    except InputError:
        return
    if play:
        found = judge(task.scene, play).faults if task and task.scene else ()
        why = [explain(one, task.position) for one in found if task and one.rule is fault.rule]
        show_cards([CardRow(play_groups(play), " ".join(why[:1]))], small=True)
