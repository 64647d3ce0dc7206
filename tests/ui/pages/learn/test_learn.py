"""Each `Tab` is a new session, so all that it knows comes from the log and from its address."""

import re
from html import unescape

import pytest

from tests.support import shipped_catalogue
from tests.support.tab import Tab
from trainer.content.exercise import Kind
from trainer.paths import DATA_VARIABLE
from trainer.progress.course.chapter_tests import chapter_test
from trainer.rulebooks import shipped
from trainer.store import learners, organiser
from trainer.store.classes import members, single_weeks
from trainer.store.database.schema import now
from trainer.store.learners import attempts
from trainer.store.learners.attempts import Attempt
from trainer.ui.visitor import learner

COURSE = shipped_catalogue().course(shipped()["classic"].rules())
OURS = """id: ours
title: Tea <b>first</b>
chapter: First steps
order: 25
steps:
  - {say: Fill the kettle., source: The tea rota}
  - {say: Warm the pot., extra: yes}
  - say: Pour.
  - {say: Wash up., extra: yes}
can: make the tea
recap: Tea comes first.
"""
WORDY = f"""id: wordy
title: Wordy
steps:
  - say: {"Look closely. " * 30}
    show: K K K
    do:
      kind: question
      question: How many are there?
      choices: [{{text: Three, right: yes, why: Just so.}}, {{text: Four, why: Count again.}}]
"""


@pytest.fixture(scope="module", autouse=True)
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    (folder / "lessons").mkdir()
    (folder / "lessons/ours.yaml").write_text(OURS, encoding="utf-8")
    (folder / "lessons/wordy.yaml").write_text(WORDY, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(DATA_VARIABLE, str(folder))
        yield
        learner.store().close()


def link(tab, words):
    """Where the link with these words leads."""
    found = re.findall(r'<a [^>]*href="\./([^"]*)"[^>]*>(.*?)</a>', tab.text)
    return next(unescape(to) for to, label in found if words in label)


def ticked(token):
    me = learners.at_browser(learner.store(), token)
    log = attempts.of_learner(learner.store(), me.id) if me else []
    return [one.item for one in log if one.item.startswith("lesson:") and "#" not in one.item]


def test_a_lesson_is_its_short_steps_and_the_extra_ones_follow_it(visit, token):
    tab = visit(link(visit("learn"), "Tea &lt;b&gt;first"))
    assert "Source: The tea rota" in tab.text
    assert "Pour." in tab.press("Next").text
    end = tab.press("Next").text
    assert all(words in end for words in ("3 of 3 stars", "make the tea", "Tea comes first."))
    assert link(tab, "Next lesson") == "learn?lesson=wild-cards"
    more = visit(link(tab, "More on this"))
    assert "Warm the pot." in more.text
    assert "Wash up." in more.press("Next").text
    assert "More on this" not in more.press("Next").text
    assert ticked(token) == ["lesson:ours"]


def test_an_old_link_counts_the_extra_steps_and_goes_on_through_the_lesson(visit):
    tab = visit("learn?lesson=ours&step=2")
    assert "Warm the pot." in tab.text
    assert "Pour." in tab.press("Next").text
    assert "Fill the kettle." in visit("learn?lesson=ours&step=99").text


def test_looking_something_up_earns_no_tick(visit, token):
    screens = COURSE.reading("canastas").screens
    last = max(number for number, screen in enumerate(screens, 1) if not screen.extra)
    tab = visit(f"learn?lesson=canastas&step={last}&part=yes&trying=yes")
    for button in ("Hint", "Hint", "Hint", "Hint", "Show the answer", "Next"):
        tab.send({"button": button, "staging": {}, "chosen": []})
    assert link(tab, "from the start") == "learn?lesson=canastas"
    assert not ticked(token)


def test_a_test_ticks_each_lesson_once_and_names_the_rest(visit, token):
    chapter = next(one for one in COURSE.chapters if one.title == "Making melds")
    questions = chapter_test(chapter, COURSE, [], now()).questions
    me = learners.find_or_start(learner.store(), token, "classic", 4)
    for question in questions:
        outcome = "shown" if question.lesson.id == "melds" else "solved"
        attempt = Attempt(question.item, question.item, outcome, "classic", 4)
        attempts.add(learner.store(), me.id, attempt)
    test = link(visit("learn"), "I know this already")
    assert "still stand" in visit(test).text
    result = visit(f"{test}&step={len(questions) + 1}").run()
    assert link(result, "Next lesson") == "learn?lesson=melds"
    passed = {f"lesson:{one.lesson.id}" for one in questions} - {"lesson:melds"}
    assert sorted(ticked(token)) == sorted(passed)


@pytest.mark.parametrize("query", ["test=nothing", "test=Playing+well", "lesson=sambas"])
def test_a_link_to_nothing_leads_to_the_map(visit, query):
    assert "is not part of the course for your rules" in visit(f"learn?{query}").text


def test_homework_may_hold_a_deal_and_a_lesson_with_extra_steps(visit, token):
    store = learner.store()
    key = organiser.sign_in(store, organiser.reset_key(store))
    week = single_weeks.create(
        store, key, "Week 1", "classic", 4, "lesson:ours", "lesson:first-deal"
    )
    members.join(store, week.id, learners.find_or_start(store, token).id)
    tab = visit(f"learn?lesson=ours&set={week.id}").press("Next").press("Next")
    assert f"set={week.id}" in link(tab, "More on this")
    assert "Your first deal" in tab.press("Next in the homework").text
    assert tab.components
    results = Tab(f"desk?show=classes&set={week.id}&part=results", {"desk": key.token})
    assert "1 of 2" in results.text
    slides = (visit(f"projector?set={week.id}&at={at}").text for at in (1, 2, 5))
    shown = ("Source: The tea rota", "Warm the pot.", "a deal to play")
    assert all(words in slide for words, slide in zip(shown, slides, strict=True))


def test_a_question_about_pictures_keeps_them_when_its_words_go_first(visit):
    asked = visit("learn?lesson=wordy").press("Now you try").text.partition("tx-question")[0]
    assert "ct-still" in asked and "Look closely" not in asked


def test_moving_on_from_a_deal_leads_to_the_same_finish(visit, token, monkeypatch):
    monkeypatch.setattr("trainer.ui.guided.guided_deal", lambda *_: True)
    tab = visit("learn?lesson=first-deal")
    assert "Well played!" in tab.text and "3 of 3 stars" in tab.text
    assert link(tab, "Next lesson") == "learn?lesson=cards-and-values"
    assert ticked(token) == ["lesson:first-deal"]


def test_a_solved_puzzle_in_homework_leads_on_to_its_lesson(visit, token):
    puzzle, task = next(
        (puzzle, task)
        for puzzle, task in shipped_catalogue().offered(COURSE.rules)
        if puzzle.kind is Kind.QUESTION and not task.scene
    )
    store = learner.store()
    key = organiser.sign_in(store, organiser.reset_key(store))
    items = f"puzzle:{puzzle.id}", "lesson:ours"
    week = single_weeks.create(store, key, "Week 1", "classic", 4, *items)
    members.join(store, week.id, learners.find_or_start(store, token).id)
    right = [choice.right for choice in task.choices].index(True)
    tab = visit(f"puzzles?id={puzzle.id}&set={week.id}").send({"choice": right})
    assert "Fill the kettle." in tab.press("Next in the homework").text
