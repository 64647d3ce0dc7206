"""A lesson's manuscript, its copies and its check."""

from functools import cache

import pytest

from trainer.content.authoring.assessment import NoteKind
from trainer.content.authoring.lessons import blanks, conditions, placement
from trainer.content.authoring.lessons.diagnostics import assess_lesson
from trainer.content.authoring.lessons.manuscript import ORDER, LessonManuscript, moved, steps_of
from trainer.content.authoring.lessons.step_diagnostics import LessonContext
from trainer.content.authoring.lessons.tables import Original, has_first_own_words, tables_of
from trainer.content.authoring.manuscript import merge
from trainer.content.lessons import Lesson
from trainer.content.lessons.course import Course
from trainer.content.lessons.reading import no_puzzles
from trainer.content.loader import read_all
from trainer.files.folders import stamps
from trainer.paths import LESSONS
from trainer.rulebooks import shipped

BOOKS = shipped()
CLASSIC, AMERICAN = BOOKS["classic"].rules(), BOOKS["american"].rules()
THREE = LessonManuscript("id: x\ntitle: X\nsteps:\n  - say: One\n  - say: Two\n  - say: Three\n")
KINGS = "{kind: legal, position: {hand: A A A K Q J 10 9 8 6 5 4}, play: {lay: A A A}}"


@cache
def lessons():
    return {lesson.id: lesson for lesson in read_all(Lesson, stamps([LESSONS]))[0]}


def checked(manuscript):
    original = Original(lessons().get(manuscript.words("copy_of")))
    context = LessonContext(BOOKS, no_puzzles, original, tables_of(manuscript, BOOKS), CLASSIC)
    return assess_lesson(manuscript, context)


def said(manuscript):
    lesson = manuscript.document.validate(Lesson)
    return [
        (place, step.say[0].text) for place, step in zip(lesson.places, lesson.steps, strict=True)
    ]


@pytest.mark.slow
def test_every_shipped_lesson_copies_whole_and_is_ready_to_publish():
    for lesson in lessons().values():
        proof = checked(placement.copy_of_lesson("club-x", lesson))
        assert proof.sound, lesson.id
        assert not (proof.notes and proof.context.tables), lesson.id
        copy = proof.finished().document.validate(Lesson)
        assert copy.places == lesson.places
        apart = {"id", "title", "copy_of", "follows", "steps"}
        assert copy.model_dump(exclude=apart) == lesson.model_dump(exclude=apart)
        assert copy.steps == lesson.steps


def test_every_shipped_blank_and_condition_has_words_and_a_blank_reads_back():
    def round_trip(text):
        assert "{" not in blanks.shown(text)
        assert blanks.written(blanks.shown(text), whole) == text

    for lesson in lessons().values():
        whole = str(lesson.written)[1:-1].replace("{'", "")
        blanks.each_text(lesson.written, round_trip)
        for step in lesson.steps:
            assert all("_" not in conditions.in_words(one) for one in (*step.when, *step.unless))


def test_a_step_keeps_its_number_in_the_records_when_others_move_or_go():
    last_first = THREE.changed(ORDER, moved(THREE, "2", "0"))
    assert said(last_first) == [(2, "Three"), (0, "One"), (1, "Two")]
    assert said(last_first.changed(("steps", "0"), None)) == [(2, "Three"), (1, "Two")]
    assert last_first.changed(ORDER, ["0", "1", "2"]).text == THREE.text


def test_two_people_can_change_move_and_add_steps_at_once():
    mine = THREE.changed(("steps", "0", "say"), "Mine").changed(("steps", "70"), {"say": "A"})
    theirs = THREE.changed(ORDER, ["1", "0", "2"]).changed(("steps", "80"), {"say": "B"})
    merged, displaced = merge(THREE, mine, theirs)
    assert said(merged) == [(1, "Two"), (0, "Mine"), (2, "Three"), (80, "B"), (70, "A")]
    assert not displaced


def test_a_step_that_one_changes_and_another_removes_comes_back_whole_to_be_settled():
    base = THREE.changed(("steps", "1", "source"), "Us")
    mine, theirs = base.changed(("steps", "1", "say"), "Mine"), base.changed(("steps", "1"), None)
    merged, displaced = merge(base, mine, theirs)
    assert steps_of(merged)["1"] == {"say": "Mine", "source": "Us"}
    assert displaced == [("steps", "1")]


def test_undoing_a_removal_puts_the_step_back_in_its_place_beside_anothers_change():
    removed = THREE.changed(("steps", "1"), None)
    undone, _ = merge(removed, THREE, removed.changed(("steps", "2", "say"), "Theirs"))
    assert said(undone) == [(0, "One"), (1, "Two"), (2, "Theirs")]


@pytest.mark.parametrize(
    ("path", "value", "narrows"),
    [
        (("title",), "Ours", False),
        (("steps", "1"), None, False),
        (("steps", "1", "extra"), "yes", False),
        (("steps", "1", "say"), "You need 50.", True),
        (("steps", "1", "when"), None, True),
        (("steps", "99"), {"say": "Twos are wild."}, True),
        (("recap",), "You need 50.", True),
    ],
)
def test_only_a_change_that_could_mislead_keeps_a_copy_to_one_table(path, value, narrows):
    original = lessons()["opening"]
    copy = placement.copy_of_lesson("club-x", original)
    assert has_first_own_words(copy, copy.changed(path, value), Original(original)) is narrows


def test_an_authors_exercise_is_left_out_where_its_answer_is_another():
    proof = checked(LessonManuscript(f"id: x\ntitle: X\nsteps: [{{after: Enough., do: {KINGS}}}]"))
    assert proof.sound and "Modern American" in proof.notes[0].message
    lesson = proof.finished().document.validate(Lesson)
    shown = [len(Course([lesson], one).reading("x").screens) for one in (CLASSIC, AMERICAN)]
    assert shown == [1, 0]


def test_each_unfinished_or_faulty_step_is_named():
    steps = "[{say: ''}, {do: {kind: play, goal: open, position: {hand: 4 4 4 9}}}, {puzzle: ''}]"
    notes = checked(LessonManuscript(f"id: x\nsteps: {steps}")).notes
    assert [(note.kind, note.message[:27]) for note in notes] == [
        (NoteKind.TO_DO, "Give the lesson a title."),
        (NoteKind.TO_DO, "Step 1: Write what it says,"),
        (NoteKind.FAULT, "Step 2: This can’t be solve"),
        (NoteKind.TO_DO, "Step 3: Choose its puzzle."),
    ]


def test_a_condition_is_added_to_every_alternative_and_dropped_one_at_a_time():
    part = {"text": "A", "when": [{"packs": "3"}, {"minimum": "more than 50"}]}
    narrower = conditions.shown_only_if(part, "sequences", "yes")
    words = list(map(conditions.in_words, conditions.condition_of(narrower).when))
    assert words[1] == "Opening minimum: more than 50. Sequences: yes."
    left = conditions.without(conditions.hidden_if(part, "has_foot", "yes"), "when", 0)
    assert left == {"text": "A", "when": {"minimum": "more than 50"}, "unless": {"has_foot": "yes"}}


def test_a_lesson_follows_the_one_that_it_was_put_after_and_a_ring_does_no_harm():
    def ours(id, follows):
        return THREE.changed(("id",), id).changed(("follows",), follows).document.validate(Lesson)

    added = [ours("b", "opening"), ours("a", "b"), ours("p", "q"), ours("q", "p")]
    course = Course([*lessons().values(), *added], CLASSIC)
    (chapter,) = (one for one in course.chapters if one.title == lessons()["opening"].chapter)
    assert [lesson.id for lesson in chapter.lessons[:3]] == ["opening", "b", "a"]
    assert {"p", "q"} <= {lesson.id for lesson in course.path()}


def test_steps_are_numbered_as_the_authors_own_table_meets_them():
    theirs = "{say: '', when: {has_foot: yes}}"
    steps = f"[{{say: One}}, {theirs}, {theirs}, {{say: ''}}]"
    notes = checked(LessonManuscript(f"id: x\ntitle: X\nsteps: {steps}")).notes
    assert [note.message.partition(":")[0] for note in notes] == ["Step 1.1", "Step 1.2", "Step 2"]
