"""Things to print: a lesson's notes, a worksheet and its answers, and sheets for the table."""

from collections.abc import Mapping, Sequence
from functools import partial

import streamlit as st

from trainer import printing
from trainer.content.puzzles import PosedPuzzle
from trainer.content.themes import LEVELS
from trainer.engine.rulebook import Rules
from trainer.formats.documents import DocumentKind
from trainer.printing import Paper, Sheet
from trainer.progress.classes.homework import rules_of
from trainer.store import classes
from trainer.store.classes import weeks
from trainer.store.classes.club_class import ClubClass
from trainer.store.organiser import DeskPass
from trainer.ui.catalogue import catalogue, club_rulebook, ids_in_files
from trainer.ui.pages.desk.printouts import notes_button, pdf_button, usual_paper
from trainer.ui.runtime import address
from trainer.ui.runtime.cookies import remember
from trainer.ui.runtime.widget_state import distinct_labels
from trainer.ui.visitor import learner, settings
from trainer.ui.widgets import text
from trainer.ui.widgets.header import name_rules
from trainer.ui.widgets.inputs import bound, menu
from trainer.ui.widgets.weeks import full_title, menu_title
from trainer.wording.cards import counted, number, sentence

_USUAL_TITLE = "Canasta puzzles"


def section(key: DeskPass) -> None:
    text.heading("Handouts", 2)
    text.paragraph("Each is a PDF to open and print. They need no colour.")
    with st.container(horizontal=True):
        rules, paper = _rules(), _paper()
    name_rules(rules)

    text.heading("A lesson to take home", 3)
    _lesson_notes(rules)

    text.heading("A worksheet and its answers", 3)
    if sheet := _sheet(key, rules):
        with st.container(horizontal=True):
            pdf_button("Worksheet", sheet.title, partial(printing.worksheet, sheet, paper))
            pdf_button("Answer sheet", sheet.title, partial(printing.answer_sheet, sheet, paper))

    text.heading("For the card table", 3)
    with st.container(horizontal=True):
        for label, make in (
            ("Beginner’s crib", printing.crib),
            ("Rules on one page", printing.rule_card),
            ("Rules in large print", printing.large_rule_card),
            ("Score sheet", printing.score_sheet),
        ):
            pdf_button(label, rules.book.name, partial(make, rules, paper))


def _lesson_notes(rules: Rules) -> None:
    course = catalogue().course(rules)
    in_order = dict.fromkeys(lesson.id for lesson in (*course.path(), *course.lessons.values()))
    lessons = (course.lessons[id] for id in in_order)
    titles = {lesson.id: f"{lesson.title} · {lesson.chapter}" for lesson in lessons}
    if st.query_params.get("lesson", next(iter(titles))) not in titles:
        text.notice("The lesson that you had chosen isn’t taught under these rules.")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = _choose("Lesson", "lesson", titles, next(iter(titles)), 480)
        notes_button(course.reading(chosen), rules)


def _choose(label: str, name: str, choices: Mapping[str, str], usual: str, width: int) -> str:
    """The choice is kept in the link, so a reload keeps it."""
    asked = st.query_params.get(name, "")
    chosen = asked if asked in choices else usual
    box = bound(f"handouts-{name}", chosen, lambda new: address.amend(**{name: new}))
    menu(label, choices, width=width, **box)
    return chosen


def _rules() -> Rules:
    books, mine = settings.rulebooks(), settings.current_rules()
    names = {id: book.name for id, book in books.items()}
    book = books[_choose("Rules", "rules", names, club_rulebook() or mine.book.id, 300)]
    counts = {str(count): str(count) for count in book.players}
    return book.rules(int(_choose("Players", "players", counts, str(book.usual_players), 110)))


def _paper() -> Paper:
    sizes = {paper.value: paper.value for paper in Paper}
    paper = Paper(_choose("Paper", "paper", sizes, usual_paper().value, 140))
    remember("paper", paper.value)
    return paper


def _sheet(key: DeskPass, rules: Rules) -> Sheet | None:
    found = classes.every(learner.store(), key)
    by_id = {week.id: (one, week) for one in found for week in one.weeks}
    sources = {"": "Puzzles that I choose"} | {id: menu_title(*pair) for id, pair in by_id.items()}
    chosen = _choose("What goes on it?", "set", sources, "", 480) if by_id else ""
    sheet = _of_week(*by_id[chosen], rules) if chosen else _of_chosen_puzzles(rules)
    if not sheet.puzzles:
        return None
    if others := sum(not posed.under(sheet.rules) for posed in sheet.puzzles):
        text.notice(
            f"{sentence(number(others))} of these would not be the same under "
            f"{sheet.rules.book.name}, so the sheets say which rules to use."
        )
    return sheet


def _of_week(the_class: ClubClass, week: weeks.Week, rules: Rules) -> Sheet:
    rules = rules_of(week, settings.rulebooks()) or rules
    ids = [item.removeprefix("puzzle:") for item in week.items if item.startswith("puzzle:")]
    puzzles = _posed(ids)
    lines = [
        f"{sentence(counted(len(puzzles), 'puzzle'))}, under the class’s rules: {rules.book.name}."
    ]
    if any(item.startswith("lesson:") for item in week.items):
        lines.append("Its lessons are not printed. Use “Lesson notes”, above, for those.")
    if gone := len(ids) - len(puzzles):
        lines.append(f"It also names {counted(gone, 'puzzle')} that learners can no longer see.")
    text.paragraph(" ".join(lines))
    return Sheet(full_title(the_class, week), puzzles, rules)


def _of_chosen_puzzles(rules: Rules) -> Sheet:
    linked = list(dict.fromkeys(st.query_params.get_all("puzzle")))
    chosen = _posed(linked[: weeks.MOST_ITEMS])
    published = catalogue().clubs_own - ids_in_files(DocumentKind.PUZZLE)
    puzzles = [one.puzzle for one in catalogue().all_posed() if one.puzzle.id in published]
    puzzles += [puzzle for puzzle, _ in catalogue().offered(rules)] + [one.puzzle for one in chosen]
    labels = {p.id: f"{p.title} · {p.theme.label} · {LEVELS[p.level]}" for p in puzzles}
    # The box has the last word, since a tap just after typing brings the link as it was before.
    kept = st.query_params.get("heading", "")[: weeks.LONGEST_TITLE]
    title = st.text_input(
        "Heading",
        kept,
        weeks.LONGEST_TITLE,
        "handouts-heading",
        placeholder=_USUAL_TITLE,
        width=480,
    )
    address.amend(heading=title)
    ids = [posed.puzzle.id for posed in chosen]
    st.multiselect(
        "Puzzles, in the order to print them",
        list(labels),
        format_func=distinct_labels(labels).__getitem__,
        max_selections=weeks.MOST_ITEMS,
        placeholder="Choose, or type a title or theme",
        **bound("handouts-puzzles", ids, lambda new: address.amend(puzzle=new)),
    )
    if not chosen:
        text.paragraph("Choose a puzzle or two, and the sheets will be ready here.", small=True)
    return Sheet(title.strip() or _USUAL_TITLE, chosen, rules)


def _posed(ids: Sequence[str]) -> list[PosedPuzzle]:
    return [posed for id in ids if (posed := catalogue().posed(id))]
