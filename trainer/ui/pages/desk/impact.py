"""What else a change at the desk would touch, in sentences for the organiser to read first."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from trainer.content.puzzles import PosedPuzzle
from trainer.engine.rulebook import Rulebook, Rulebooks, Rules
from trainer.progress.classes.homework import Fit, HomeworkItem, ItemState, entry_for, rules_of
from trainer.rulebooks.loader import DEFAULT
from trainer.store import classes
from trainer.store.classes import members, pupils
from trainer.store.classes.club_class import ClubClass
from trainer.store.classes.weeks import Week
from trainer.store.organiser import DeskPass
from trainer.ui.catalogue import catalogue, club_rulebook
from trainer.ui.homework.assignment import Assignment
from trainer.ui.visitor import settings
from trainer.ui.visitor.learner import store
from trainer.ui.widgets.weeks import full_title
from trainer.wording.cards import counted, listed_briefly

_MOST_NAMED = 6
_NOT_TAUGHT = "These lessons are not taught under them, so pupils won’t see them"
_DROPS_OUT = "It will drop out of this homework, and out of its results"
_NOT_FOUND = "Learners will no longer find it, and its link will stop working."
_NOTHING_LOST = "No try is lost, and all is as before if you bring it back."
_CHANGES_THERE = "What you publish changes it there"
_STOPS_COUNTING = "and an answer that is no longer right stops counting as done"


def by_hiding_puzzle(key: DeskPass, puzzle_id: str) -> list[str]:
    """By deleting a published one, or making it a draft again."""
    lines = [_NOT_FOUND]
    if holding := _homework_holding(key, [puzzle_id]):
        lines.append(f"{_DROPS_OUT}: {holding}.")
    if using := _lessons_using([puzzle_id]):
        lines.append(f"Its step will be left out of these lessons: {using}.")
    return [*lines, _NOTHING_LOST]


def by_changing_puzzle(key: DeskPass, puzzle_id: str) -> list[str]:
    lines = []
    if holding := _homework_holding(key, [puzzle_id]):
        lines.append(f"It is homework in {holding}. {_CHANGES_THERE}, {_STOPS_COUNTING}.")
    if using := _lessons_using([puzzle_id]):
        lines.append(f"It is a step in {using}. {_CHANGES_THERE}, so read the words beside it.")
    return lines


def by_hiding_lesson(key: DeskPass, lesson_id: str) -> list[str]:
    lesson = catalogue().lessons.get(lesson_id)
    lines = [_NOT_FOUND]
    if lesson and lesson.stands_in and (original := catalogue().lessons.get(lesson.link_id)):
        lines = [f"Learners will get the original again, “{original.title}”."]
    if holding := _weeks_holding(key, {f"lesson:{lesson_id}"}):
        lines.append(f"{_DROPS_OUT}: {holding}.")
    return [*lines, _NOTHING_LOST]


def by_changing_lesson(key: DeskPass, lesson_id: str) -> list[str]:
    lesson = catalogue().lessons.get(lesson_id)
    items = {f"lesson:{lesson_id}", f"lesson:{lesson.link_id if lesson else lesson_id}"}
    holding = _weeks_holding(key, items)
    kept = "and whoever has finished it keeps their tick"
    return [f"It is homework in {holding}. {_CHANGES_THERE}, {kept}."] if holding else []


def _lessons_using(puzzle_ids: Iterable[str]) -> str:
    using = (lesson.title for id in puzzle_ids for lesson in catalogue().lessons_using(id))
    return _titles(dict.fromkeys(using))


def _lessons_kept_to(book_ids: Collection[str]) -> str:
    return _titles(one.title for one in catalogue().lessons.values() if one.rules in book_ids)


def _homework_holding(key: DeskPass, puzzle_ids: Iterable[str]) -> str:
    return _weeks_holding(key, {f"puzzle:{puzzle_id}" for puzzle_id in puzzle_ids})


def _weeks_holding(key: DeskPass, items: set[str]) -> str:
    holding = [
        (week.id, full_title(the_class, week))
        for the_class in classes.every(store(), key)
        for week in the_class.weeks
        if not items.isdisjoint(week.items)
    ]
    return _with_counts(holding, members.counts(store(), key) if holding else {})


def by_deleting_class(key: DeskPass, the_class: ClubClass) -> list[str]:
    return _by_taking_away(len(pupils.of_class(store(), key, the_class.id)))


def by_removing_week(key: DeskPass, the_class: ClubClass, week: Week) -> list[str]:
    joined = members.ids(store(), key, week.id) if the_class.is_open(week) else []
    return _by_taking_away(len(joined))


def _by_taking_away(joined: int) -> list[str]:
    if not joined:
        return []
    return [
        f"It will disappear for the {counted(joined, 'pupil')} who joined it, "
        "and its link will stop working.",
        "No try is lost. If you bring it back, its link and its results come too.",
    ]


def by_deleting_rules(key: DeskPass, gone: Sequence[str]) -> list[str]:
    """`gone` is a rulebook's id, and then those of all that are built on it."""
    books, lines = settings.rulebooks(), []
    if club_rulebook() in gone:
        lines.append(f"The club will play {books[DEFAULT].name}.")
    if built := [books[other].name for other in gone[1:]]:
        lines.append(f"These house rules are built on them, and will go too: {_titles(built)}.")
    if using := _classes_where(key, lambda one: one.rulebook in gone):
        lines.append(f"These classes will be empty until you give them other rules: {using}.")
    written = [one.puzzle for one in catalogue().all_posed() if one.home.rules.book.id in gone]
    if written:
        hidden = _titles([puzzle.title for puzzle in written])
        lines.append(f"These puzzles were written for them, and will be hidden: {hidden}.")
    if holding := _homework_holding(key, [puzzle.id for puzzle in written]):
        lines.append(f"Those puzzles will drop out of this homework: {holding}.")
    if using := _lessons_using(puzzle.id for puzzle in written):
        lines.append(f"Their steps will be left out of these lessons: {using}.")
    if kept := _lessons_kept_to(gone):
        lines.append(f"These lessons were written for them, and will be hidden: {kept}.")
    choices = members.choices_of_rules(store(), key)
    if choosers := sum(choices.get(book_id, 0) for book_id in gone):
        lines.append(f"The {counted(choosers, 'learner')} who chose them will follow the club.")
    return [*lines, "All is as before if you bring them back."] if lines else []


def by_new_club_rules(key: DeskPass, book: Rulebook) -> list[str]:
    books = settings.rulebooks()
    lines = [
        f"Learners who follow the club will move from {settings.clubs_book().name} to {book.name}. "
        "Games under way keep their rules."
    ]
    choices = members.choices_of_rules(store(), key)
    if others := sum(choices.get(book_id, 0) for book_id in books if book_id != book.id):
        lines.append(
            f"The {counted(others, 'learner')} with other rules of their own will be asked, "
            "on the Home and Homework pages, whether to follow the club."
        )
    if keeping := _classes_where(key, lambda one: one.rulebook != book.id):
        lines.append(f"These classes keep their own rules, unless you change them: {keeping}.")
    if kept := _lessons_kept_to({settings.clubs_book().id} - {book.id}):
        lines.append(f"These lessons are only for the old rules, until you change that: {kept}.")
    return lines


def by_setting_aside(puzzles: Iterable[PosedPuzzle], book: Rulebook) -> list[str]:
    """Of the club's puzzles, if it takes up this rulebook."""
    now, lost = settings.clubs_book(), []
    for posed in puzzles:
        players = posed.home.rules.players
        before, after = (posed.under(one.rules_or_usual(players)) for one in (now, book))
        lost += [posed.puzzle.title] if before and not after else []
    said = "These puzzles of the club’s would not be the same, so they will no longer be offered"
    return [f"{said}: {_titles(lost)}. Their links will still work."] if lost else []


def by_rewriting_rules(key: DeskPass, books: Rulebooks) -> list[str]:
    """`books` is the rulebooks as they would be."""
    now, lessons = settings.rulebooks(), catalogue().lessons.values()
    lines = []
    for the_class in classes.every(store(), key):
        before, after = rules_of(the_class, now), rules_of(the_class, books)
        if the_class.weeks and before and after and after.book != before.book:
            line = f"The class {_class_titles(key, [the_class])} will follow the new rules."
            items = {item for week in the_class.weeks for item in week.items}
            held = (one for one in lessons if f"lesson:{one.id}" in items)
            lost = [one.title for one in held if one.applies(before) and not one.applies(after)]
            lines.append(f"{line} {_NOT_TAUGHT}: {_titles(lost)}." if lost else line)
    if kept := _lessons_kept_to([id for id in books if id in now and books[id] != now[id]]):
        lines.append(f"These lessons were written for these rules, so read them again: {kept}.")
    return lines


def by_moving_class(key: DeskPass, the_class: ClubClass, rules: Rules) -> list[str]:
    """To another rulebook, or another number of players."""
    undone = Counter[str]()
    work: dict[str, HomeworkItem] = {}
    for week in the_class.weeks:
        before = Assignment.of(week)
        after = Assignment.of(replace(week, rulebook=rules.book.id, players=rules.players))
        if before and after:
            work |= {entry.item: entry for entry in before.work}
            if the_class.is_open(week):
                undone |= Counter(_undone(key, before, after))
    lines = [
        f"“{title}” will be unfinished again for {counted(count, 'pupil')}."
        for title, count in undone.items()
    ]
    if lines:
        lines.append("No try is lost. They count again if you change back.")
    lines += _refitted(work.values(), rules)
    if any(entry.is_deal for entry in work.values()):
        lines.append("Deals that nobody has begun will be dealt again. The rest keep their rules.")
    return lines


def _undone(key: DeskPass, before: Assignment, after: Assignment) -> Iterator[str]:
    """An item's title, once for each pupil who would have to do it again."""
    for learner_id in members.ids(store(), key, before.week.id):
        done = {m.entry.item for m in before.marks_of(learner_id) if m.state is ItemState.DONE}
        for mark in after.marks_of(learner_id) if done else ():
            if mark.entry.item in done and mark.state is not ItemState.DONE:
                yield mark.entry.title


def _refitted(work: Iterable[HomeworkItem], rules: Rules) -> Iterator[str]:
    offered = [entry for entry in work if entry.fit is Fit.OFFERED]
    after = [entry_for(entry.item, catalogue(), rules) for entry in offered]
    for fit, fate in (
        (Fit.NOT_TAUGHT, _NOT_TAUGHT),
        (Fit.OTHER_RULES, "These puzzles would not be the same, so they keep their own rules"),
    ):
        if titles := [entry.title for entry in after if entry.fit is fit]:
            yield f"{fate}: {_titles(titles)}."


def _classes_where(key: DeskPass, wanted: Callable[[ClubClass], bool]) -> str:
    return _class_titles(key, list(filter(wanted, classes.every(store(), key))))


def _class_titles(key: DeskPass, found: Collection[ClubClass]) -> str:
    joined = pupils.counts(store(), key) if found else {}
    return _with_counts([(one.id, one.title) for one in found], joined)


def _with_counts(titles: Iterable[tuple[str, str]], joined: Mapping[str, int]) -> str:
    named = [f"“{title}” ({joined.get(one, 0)} joined)" for one, title in titles]
    return listed_briefly(named, _MOST_NAMED)


def _titles(titles: Iterable[str]) -> str:
    return listed_briefly([f"“{title}”" for title in titles], _MOST_NAMED)
