"""What to go over next time: the class's commonest faults, each ready to show or to print."""

from collections.abc import Callable
from functools import partial
from html import escape

import streamlit as st

from trainer import printing
from trainer.printing import Paper, Sheet
from trainer.progress.classes.class_faults import ClassFault, class_faults, recent_weeks
from trainer.progress.classes.term import ClassTerm
from trainer.progress.classes.topic_puzzles import TopicPuzzles
from trainer.store.classes.club_class import ClubClass
from trainer.store.organiser import DeskPass
from trainer.ui.catalogue import catalogue
from trainer.ui.pages.desk.classes.results import common, wrong_cards
from trainer.ui.pages.desk.printouts import pdf_button, usual_paper
from trainer.ui.pages.projector import fault as projected
from trainer.ui.widgets import links, text, words
from trainer.wording.cards import listed, listed_briefly

_NAMES_SHOWN = 40
_SHEETS = {"Worksheet": printing.worksheet, "Answers": printing.answer_sheet}
_ABOUT = "The slips that the most pupils made lately. The projector and the worksheets name nobody."
_NOTHING = "Nothing yet. When your pupils get something wrong, you will find it here."


def show(key: DeskPass, the_class: ClubClass) -> None:
    if not (read := common.term_reader(key, the_class)):
        return
    name = f"classes:go-over:{the_class.id}"
    # The earlier weeks are read only if there is room to show their faults.
    for weeks in (recent_weeks(the_class), the_class.open_weeks()):
        term = read(weeks=weeks)
        faults = class_faults(term, catalogue())
        if len(faults) > wrong_cards.shown(name) or len(weeks) == len(the_class.open_weeks()):
            break
    words.follow(term.rules)
    text.heading("What to go over next time", 3)
    common.summary(_ABOUT if faults else _NOTHING)
    shown = faults[: wrong_cards.shown(name)]
    for recent in (True, False):
        if these := [fault for fault in shown if fault.recent is recent]:
            if not recent:
                text.heading("From earlier weeks", 3)
            with st.container(key=f"rs-cards-{'recent' if recent else 'earlier'}"):
                for fault in these:
                    with st.container(border=True):
                        _card(term, fault)
    wrong_cards.more_button(name, len(faults))


def _card(term: ClassTerm, fault: ClassFault) -> None:
    topic, (slip, example) = fault.topic, fault.example
    names = [pupil.name for pupil in term.pupils if pupil.id in fault.learner_ids]
    st.html(
        f'<h4 class="rs-topic">{text.html(topic.title)}</h4>'
        f'<p class="rs-count">{text.html(_how_many(term, fault))}</p>'
    )
    puzzles = TopicPuzzles(topic, slip.entry, example.item, catalogue(), term.rules)

    def printed(layout: Callable[[Sheet, Paper], bytes]) -> bytes:
        sheet = Sheet(topic.title, puzzles.for_class(term.the_class), term.rules)
        return layout(sheet, usual_paper())

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        to = projected.href(slip.results.week, topic, example)
        links.link_button(to, "Projector")
        for label, layout in _SHEETS.items():
            # By its topic, since the order may change between the page and the tap.
            key = f"{label}-{topic.title}-{topic.item}"
            pdf_button(
                label, words.said(topic.title), partial(printed, layout), primary=False, key=key
            )
    wrong_cards.show_example(example)
    text.paragraph(f"This example is from “{example.title}”.", small=True)
    # Folded away, since closing the projector brings this page onto the room's screen.
    who = escape(listed_briefly(names, _NAMES_SHOWN))
    st.html(f'<details class="rs-who"><summary>Who found this hard?</summary>{who}.</details>')


def _how_many(term: ClassTerm, fault: ClassFault) -> str:
    count, everyone = len(fault.learner_ids), len(term.pupils)
    said = f"{count} of {everyone} pupils" if everyone > 1 else "Your one pupil"
    if not term.the_class.is_single_week:
        numbers = [str(number) for number in fault.weeks]
        said += f", in week{'s' * (len(numbers) > 1)} {listed(numbers)}"
    return f"{said}."
