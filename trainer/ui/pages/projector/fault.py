"""A fault to go over: the class's own example, and then more puzzles on it.

The link holds the example and nothing about who gave it, so no record is read.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import streamlit as st

from trainer.content.kinds import ChoiceTask, Task
from trainer.engine.rulebook import Rules
from trainer.progress.classes.homework import HomeworkItem, work_in
from trainer.progress.classes.topic_puzzles import TopicPuzzles
from trainer.progress.classes.topics import FaultTopic, topics_of
from trainer.progress.classes.wrong_answers import WrongAnswer, most_tried, why_wrong
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.results import WrongTry
from trainer.store.classes.weeks import Week
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.projector.frame import above, back_and_next
from trainer.ui.pages.projector.slides import Slide, show_slide
from trainer.ui.widgets import links, text
from trainer.ui.widgets.wrong_answer import answer_in_words

_LONGEST_ANSWER = 2000


def href(week: Week, topic: FaultTopic, example: WrongAnswer) -> str:
    fault = {"fault": example.item, "tried": example.written, "rule": topic.rule or ""}
    return links.href("projector", set=week.id, **fault)


def show(the_class: ClubClass, week: Week, rules: Rules) -> None:
    back = {"show": "classes", "class": the_class.id, "part": "go-over"}
    item, work = st.query_params["fault"], work_in(week, catalogue(), rules)
    entry = next((entry for entry in work if item in entry.exercises), None)
    if not entry or not (example := _example(entry, item)):
        text.heading("Projector")
        text.notice("That example isn’t here. Its puzzle or lesson may have changed.", "warning")
        links.link("desk", "Back to the desk", **back)
        return
    topics = topics_of(entry, item, example.written, catalogue(), rules)
    topic = next((one for one in topics if one.rule == st.query_params.get("rule")), topics[0])
    puzzles = TopicPuzzles(topic, entry, item, catalogue(), rules).for_class(the_class)
    slides = _slides(topic.title, example, [one.under(rules) or one.home for one in puzzles])
    places = {str(place): place for place in range(1, len(slides) + 1)}
    at = places.get(st.query_params.get("at", ""), 1)
    with above(slides[at - 1], rules):
        back_and_next(at, 1, len(slides))
        links.link("desk", "Close", **back)
    show_slide(slides[at - 1], f"{week.id}-{item}-{topic.rule}-{at}")


def _example(entry: HomeworkItem, item: str) -> WrongAnswer | None:
    written = st.query_params.get("tried", "")[:_LONGEST_ANSWER]
    # Unlike the log, a link may hold what is not JSON.
    with suppress(ValueError, RecursionError):
        return next(most_tried([entry], [WrongTry(item, written, [])]), None)
    return None


def _slides(title: str, example: WrongAnswer, tasks: Sequence[Task]) -> list[Slide]:
    """The first of the `tasks` is the example's own."""
    first, *others = [Slide(title, task) for task in tasks or [example.task]]
    if not (said := answer_in_words(example)):
        return [replace(first, tried=example), first, *others]
    # An answer with no cards in it is simply asked for again, and spoken of afterwards.
    why = why_wrong(example) if isinstance(example.task, ChoiceTask) else ""
    return [replace(first, after=f"Somebody answered “{said}”. {why}"), *others]
