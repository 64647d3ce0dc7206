"""Writing a lesson at the desk, and what learners then meet."""

import pytest

from tests.support.tab import Tab
from trainer.content.authoring.import_plan import Fate, Holdings, plan_import
from trainer.content.authoring.lessons.manuscript import LessonManuscript
from trainer.content.authoring.lessons.placement import Placement
from trainer.files.archives import File
from trainer.formats.documents import DocumentKind
from trainer.store import classes, club
from trainer.store.classes import weeks
from trainer.store.club import DocumentChange

pytestmark = pytest.mark.slow

KINGS = "id: kings\ntitle: Royal visitors\nkind: find-all\nposition: {hand: K K K 2 9 9 5 4}\n"
OURS = (
    "id: ours\ntitle: Tuesday\nrules: classic\nplayers: 4\n"
    "steps:\n  - say: Look first.\n  - {say: Now you try., puzzle: kings}\n"
)
HOMES = {"In place of": Placement.IN_PLACE, "Only in a class": Placement.CLASS}
ODD = [
    "title: {a: b}\nsummary: [a]\nthemes: {a: b}\ncards: Z\nrecap: [[a], {when: 5}]\nsteps: [{}]",
    "rules: lost\nplayers: 9\nwhen: 5\nfollows: [a]\nstands_in: yes\nsteps: [{puzzle: [a], do: 5}]",
    "class_only: yes\ncopy_of: lost\nsteps: [{say: {a: b}, show: [[K], Z, {when: x}], deal: 5}]",
    "steps: [{say: '{nothing} {sequences}', show: {cards: {a: b}}, do: {kind: [a], position: b}}]",
    "steps: [a, b]",
    "steps: [{place: 1}, {place: 1}]",
]


def publish(desk, kind, id, text):
    club.save(*desk.both, DocumentChange(DocumentKind(kind), id, text, publish=True))


def stored(desk):
    (entry,) = club.entries(*desk.both, DocumentKind.LESSON)
    return entry, LessonManuscript(entry.text)


def labelled(widgets, label):
    return next(one for one in widgets if one.label.replace("\\", "").startswith(label))


def write(tab, label, words):
    labelled([*tab.app.text_area, *tab.app.text_input], label).set_value(words)
    return tab.run()


def choose(tab, label, option):
    box = labelled([*tab.app.selectbox, *tab.app.radio], label)
    at = next(n for n, one in enumerate(box.options) if one.replace("\\", "").startswith(option))
    if box.type == "selectbox":
        box.select_index(at)
    else:
        box.set_value(HOMES[option])
    return tab.run()


def test_a_copy_shows_its_blanks_in_words_and_new_words_keep_it_to_one_table(desk, ann):
    tab = desk.open("show=lessons&from=opening&step=1")
    said = labelled(tab.app.text_area, "What you say").value
    assert said.endswith("which starts at [opening minimum] points.")
    assert "which starts at 50 points." in tab.text and "{minimum}" not in tab.text
    write(tab, "What you say", "At our club you need [opening minimum] points, or 50.")
    assert "only for Classic, for 4 players" in tab.text
    choose(tab, "Where does it go?", "In place of").press("Publish")
    entry, manuscript = stored(desk)
    assert entry.published and manuscript.get("title") == "Opening"
    assert manuscript.get("steps", "1", "say") == "At our club you need {minimum} points, or 50."

    link = "learn?lesson=opening&step=2"
    assert "At our club you need 50 points" in ann.open(link).text
    assert "At our club" not in ann.open(link, rulebook="american").text
    assert "Edit this lesson" in Tab(link, {"desk": desk.key.token}).text
    assert "Edit" not in ann.open(link).text


def test_a_typed_figure_is_pointed_out_once_other_tables_are_let_in(desk):
    publish(desk, "lesson", "ours", OURS.replace("Look first", "You need 50 points"))
    tab = desk.open("show=lessons&edit=ours")
    assert "says 50" not in tab.text
    publish(desk, "puzzle", "kings", KINGS)
    choose(tab, "Rulebook", "Every rulebook")
    assert "Step 1 says 50. If you mean [opening minimum]" in tab.text
    assert "Step 2: Its puzzle would not be the same for" in tab.text


def test_a_classs_lesson_is_met_only_in_its_week(desk, ann):
    publish(desk, "puzzle", "kings", KINGS)
    publish(desk, "lesson", "ours", OURS.replace(", puzzle: kings", ""))
    made = classes.create(*desk.both, "Beginners", "american", 4, [weeks.new("Melds")])
    assert "Tuesday" in ann.open("learn").text
    tab = choose(desk.open("show=lessons&edit=ours"), "Where does it go?", "Only in a class")
    choose(tab, "Which class", "Week 1")
    assert "its pupils won’t see it" in tab.text
    tab.press("Make it for that class’s rules").press("Publish")

    assert "Tuesday" not in ann.open("learn", rulebook="american").text
    assert "Look first" not in ann.open("learn?lesson=ours", rulebook="american").text
    pupil = ann.open(f"learn?lesson=ours&set={made.weeks[0].id}")
    assert "Look first" in pupil.text
    assert "Beautifully done!" in pupil.press("Next").press("Next").text


def test_hiding_a_puzzle_names_its_lessons_and_they_carry_on_without_it(desk, ann):
    publish(desk, "puzzle", "kings", KINGS)
    publish(desk, "lesson", "ours", OURS)
    assert "It is a step in “Tuesday”" in desk.open("show=puzzles&edit=kings").text
    listing = desk.open("show=puzzles").press("Delete")
    assert "Its step will be left out of these lessons: “Tuesday”" in listing.text
    listing.press("Yes, delete it")

    assert "Published, with something to put right" in desk.open("show=lessons").text
    assert "Step 2: Its puzzle has been deleted" in desk.open("show=lessons&edit=ours").text
    assert "Beautifully done!" in ann.open("learn?lesson=ours").press("Next").text
    assert "The lesson “Tuesday” has a step left out" in desk.open("show=lessons").text


def test_an_inline_exercise_is_changed_in_the_puzzles_form_and_keeps_its_blanks(desk):
    tab = desk.open("show=lessons&from=opening&table=american-4&step=12")
    why = labelled(tab.app.text_input, "What to say if they choose answer 3").value
    assert why == "You would be leaving [first talon, as so many cards] on the stock."
    write(tab, "Question", "What follows your opening?")
    _, manuscript = stored(desk)
    exercise = manuscript.get("steps", "12", "do")
    assert list(exercise) == ["kind", "question", "choices"]
    assert exercise["question"] == "What follows your opening?"
    assert exercise["choices"][2]["why"] == "You would be leaving {first_talon:card} on the stock."
    assert manuscript.get("rules") == "american"


def test_a_lesson_is_exported_with_its_puzzle_and_a_draft_comes_back_as_a_draft(desk):
    publish(desk, "puzzle", "kings", KINGS)
    publish(desk, "lesson", "ours", OURS)
    club.save(*desk.both, DocumentChange(DocumentKind.LESSON, "new", "id: new\nsteps: [{say: ''}]"))
    tab = desk.open("show=files")

    def arrivals(label, name):
        exported = choose(tab, "Or just one", label).download("Export this one")
        plan = plan_import([File(name, exported)], Holdings())
        return [(one.name, one.piece.draft, one.fate) for one in plan]

    lesson, puzzle = (("lesson", "ours"), False, Fate.ADD), (("puzzle", "kings"), False, Fate.ADD)
    assert arrivals("Lesson: Tuesday", "ours.yaml") == [lesson, puzzle]
    draft = ("lesson", "new"), True, Fate.ADD
    assert arrivals("Unpublished lesson", "new.draft-lesson.yaml") == [draft]
    (alone,) = plan_import([File("ours.yaml", OURS.encode())], Holdings())
    assert alone.fate is Fate.ADD and "is missing" in alone.notes[0]


def test_two_organisers_settle_a_clash_in_one_step_and_undo_brings_a_step_back(desk):
    publish(desk, "puzzle", "kings", KINGS)
    publish(desk, "lesson", "ours", OURS)
    first, second = (desk.open("show=lessons&edit=ours&step=0") for _ in range(2))
    write(first, "What you say", "Open with [opening minimum].")
    write(second, "What you say", "Mine.")
    assert "Somebody else changed step 1 while you did" in second.text
    assert "Theirs was: Open with [opening minimum]." in second.text
    second.press("Use theirs").press("Remove")
    assert stored(desk)[1].get("steps") == [
        {"say": "Now you try.", "puzzle": "kings", "place": "1"}
    ]
    second.press("Undo")
    assert stored(desk)[1].get("steps", "0", "say") == "Open with {minimum}."
    versions = desk.open("show=lessons&edit=ours&view=versions").app.expander
    assert "changed step 1" in versions[0].label


def test_the_form_shows_any_text_without_changing_it(desk):
    texts = {f"l{number}": f"id: l{number}\n{text}\n" for number, text in enumerate(ODD)}
    club.save_all(*desk.both, [DocumentChange(DocumentKind.LESSON, *one) for one in texts.items()])
    for id in texts:
        tab = desk.open(f"show=lessons&edit={id}&step=0").press("Publish")
        assert "can’t be published yet" in tab.text
    assert "Draft, unfinished" in desk.open("show=lessons").text
    assert {one.id: one.text for one in club.entries(*desk.both, DocumentKind.LESSON)} == texts


def test_an_original_that_has_gone_is_not_quoted_as_if_it_were_a_title(desk):
    text = f"{OURS}copy_of: lost\nstands_in: yes\n"
    club.save(*desk.both, DocumentChange(DocumentKind.LESSON, "ours", text))
    places = labelled(desk.open("show=lessons&edit=ours").app.radio, "Where does it go?").options
    assert places == ["In the course", "In place of its original", "Only in a class"]


def test_a_puzzle_may_follow_either_of_two_lessons_with_one_title(desk):
    publish(desk, "puzzle", "kings", KINGS)
    for id in ("ours", "twin"):
        publish(desk, "lesson", id, OURS.replace("id: ours", f"id: {id}"))
    tab, followed = desk.open("show=puzzles&edit=kings"), set()
    for label in ("Tuesday", "Tuesday (2)"):
        tab.app.session_state["editor-more"] = True
        labelled(tab.run().app.selectbox, "The lesson that it follows").set_value(label)
        tab.app.session_state["editor-more"] = True
        followed.add(tab.run().app.session_state["editor-draft"].manuscript.words("lesson"))
    assert followed == {"ours", "twin"}
