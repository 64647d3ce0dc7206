"""Browse the puzzles by theme and level, or solve one: /puzzles?id=…"""

from collections.abc import Iterator
from itertools import chain, dropwhile, islice

import streamlit as st

from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.content.themes import LEVELS, Theme
from trainer.formats.links import write_params
from trainer.progress import sittings
from trainer.ui.catalogue import catalogue, report_broken_files
from trainer.ui.exercise import Origin, Sitting, exercise
from trainer.ui.pages.desk.editor_link import link_to_editor
from trainer.ui.visitor import settings
from trainer.ui.visitor.assignment import ONWARD, Assignment, rules_in_words
from trainer.ui.visitor.learner import my_attempts
from trainer.ui.widgets import links, text

_PAGE = 24


def page() -> None:
    wanted = st.query_params.get("id", "").lower()
    if posed := catalogue().posed(wanted):
        _solve(posed)
        return
    text.heading("Puzzles")
    if wanted:
        text.notice("That puzzle isn't here any more. Here are the others.", "warning")
    _browse()
    report_broken_files()


def _filters() -> tuple[Theme | None, int | None]:
    asked = st.query_params
    theme = next((theme for theme in Theme if theme == asked.get("theme")), None)
    return theme, next((level for level in LEVELS if str(level) == asked.get("level")), None)


def _query() -> dict[str, str]:
    theme, level = _filters()
    return {key: str(value) for key, value in (("theme", theme), ("level", level)) if value}


def _chosen() -> Iterator[Puzzle]:
    theme, level = _filters()
    offered = catalogue().offered(settings.current_rules(), *([theme] if theme else []))
    return (puzzle for puzzle, _ in offered if level in (None, puzzle.level))


def _solved() -> set[str]:
    return {item.removeprefix("puzzle:") for item in sittings.solved(my_attempts())}


def _browse() -> None:
    rules = settings.current_rules()
    themes = {theme for theme in Theme if any(catalogue().offered(rules, theme))}
    with st.container(horizontal=True):
        _filter("theme", "Theme", {theme.value: theme.label for theme in Theme if theme in themes})
        _filter("level", "Level", {str(level): name for level, name in LEVELS.items()})
    shown = st.session_state.get("puzzles-shown", _PAGE)
    puzzles, solved = list(islice(_chosen(), shown + 1)), _solved()
    if not puzzles:
        text.paragraph(
            "There is no puzzle of that kind for your rules. Try another theme or level."
        )
        return
    if catalogue().soon_counted(rules):
        done = [puzzle.id in solved for puzzle in _chosen()]
        text.paragraph(f"You have solved {sum(done)} of these {len(done)} puzzles.")
    else:
        text.paragraph("Choose any puzzle. A tick marks one that you have solved.")
    if st.button("Next puzzle", type="primary"):
        following = next((puzzle for puzzle in _chosen() if puzzle.id not in solved), puzzles[0])
        links.go("puzzles", id=following.id, **_query())

    for level, name in LEVELS.items():
        if at_level := [puzzle for puzzle in puzzles[:shown] if puzzle.level == level]:
            text.heading(name, 2)
            with st.container(horizontal=True):
                for puzzle in at_level:
                    title = f"{'✓ ' if puzzle.id in solved else ''}{puzzle.title}"
                    links.link("puzzles", title, id=puzzle.id, **_query())
    if shown < len(puzzles):
        more = {"puzzles-shown": shown + 2 * _PAGE}
        st.button("Show more", on_click=lambda: st.session_state.update(more))


def _filter(name: str, label: str, choices: dict[str, str]) -> None:
    key, choices = f"puzzles-{name}", {"": f"Every {name}", **choices}
    asked = st.query_params.get(name, "")
    st.session_state[key] = asked if asked in choices else ""

    def choose() -> None:
        st.query_params[name] = st.session_state[key]

    st.selectbox(
        label, list(choices), format_func=choices.__getitem__, key=key, on_change=choose, width=230
    )


def _solve(posed: PosedPuzzle) -> None:
    puzzle = posed.puzzle
    own = posed.under(settings.current_rules())
    task = own or posed.home
    text.heading(puzzle.title)
    if not own:
        table = rules_in_words(task.rules)
        house = ", with a house rule" if puzzle.options else ""
        text.notice(f"This puzzle uses other rules than yours: {table}{house}.")
    text.paragraph(task.question)
    item = f"puzzle:{puzzle.id}"
    homework = Assignment.holding(item)
    onward = ONWARD if homework else "Next puzzle"
    sitting = exercise(task, Origin(item, puzzle.theme, onward=onward))
    if sitting.onward:
        Sitting.leave()
        if homework:
            homework.go_on_from(item)
        following = _after(puzzle)
        links.go("puzzles", **({"id": following.id} if following else {}), **_query())

    credit = f" · {puzzle.credit}" if puzzle.credit else ""
    text.paragraph(f"{puzzle.theme.label} · {LEVELS[puzzle.level]}{credit}", small=True)
    with st.container(horizontal=True):
        if homework:
            homework.way_back()
        else:
            links.link("puzzles", "All the puzzles", **_query())
        if sitting.finished and task.scene and not puzzle.options:
            links.link("referee", "Explore this hand", **write_params(task.scene))
        link_to_editor(puzzle.id)


def _after(puzzle: Puzzle) -> Puzzle | None:
    """The next one not yet solved, going round to the start if need be."""
    later, solved = dropwhile(lambda other: other.id != puzzle.id, _chosen()), _solved()
    unsolved = (other for other in chain(later, _chosen()) if other.id not in solved)
    return next((other for other in unsolved if other.id != puzzle.id), None)
