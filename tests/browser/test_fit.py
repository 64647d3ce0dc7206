"""Every shipped puzzle and step, and games from first turn to last, fit a phone's window."""

import json
import os
from collections import defaultdict
from dataclasses import replace
from html import escape
from itertools import count, product
from random import Random

from tests.browser.crowded import MELDS, crowded_scenes
from tests.browser.fitting import (
    SIDEWAYS,
    SMALL_PHONE,
    UPRIGHT,
    Case,
    in_a_session,
    misfits,
    problems_on,
    states_of,
)
from tests.browser.redraws import place_of
from tests.support import shipped_catalogue
from tests.ui.game.support import sit
from trainer.bots import Level, choose
from trainer.coach import suggest
from trainer.content.kinds import ChoiceTask
from trainer.engine.game import GameStage
from trainer.rulebooks import shipped
from trainer.ui.game.scene import scene_of
from trainer.ui.game.verdicts import suggested
from trainer.ui.table import CardGroup, CardRow, GameTable
from trainer.ui.table.rows import cards_html
from trainer.ui.widgets import words
from trainer.ui.widgets.lesson_step import has_two_pages
from trainer.wording.dialect import in_table_words

# Without it, each exercise is seen under only the first rulebook that has it, and only one in four
# is seen answered as well as asked.
SWEEP = bool(os.environ.get("CANASTA_SWEEP"))
MAIN = ("classic", "league", "whitnack")
TABLES = [
    ("classic", 3),
    ("league", 4),
    ("bolivia", 4),
    ("three-pack", 6),
    ("hand-and-foot", 2),
]


def every_exercise():
    """Each with its name, its credit, the kind of page that it is on, a link, and what is above."""
    catalogue = shipped_catalogue()
    for book in sorted(shipped().values(), key=lambda book: book.id not in MAIN):
        rules = book.rules()
        for puzzle, task in catalogue.offered(rules):
            link = f"puzzles?id={puzzle.id}"
            yield f"{book.id} {puzzle.id}", task, puzzle.credit, "puzzle", link, {}
        course = catalogue.course(rules)
        for lesson in course.lessons:
            for step, screen in enumerate(course.reading(lesson).screens, 1):
                if task := screen.task:
                    alone = isinstance(task, ChoiceTask) and not task.scene
                    if has_two_pages(screen):
                        pictures = screen.show if alone and not task.exercise.cards else ()
                        above = teaching("", pictures, rules)
                    else:
                        above = teaching(screen.say, screen.show, rules)
                    link = f"learn?lesson={lesson}&step={step}&part=yes&trying=yes"
                    name = f"{book.id} {lesson} step {step}"
                    yield name, task, screen.source, (alone, *above), link, above


def teaching(say, show, rules):
    row = CardRow([CardGroup(cards, caption) for cards, caption in show])
    said = escape(in_table_words(say, rules))
    above = {".tx-text": said, ".ct-still": show and cards_html([row])}
    return {f"[class*=st-key-asking] {part}": html for part, html in above.items() if html}


def by_page(sent):
    """For each kind of page, a link to one, and every different exercise that such a page holds."""
    links, cases, seen, laid = {}, defaultdict(list), set(), set()
    for name, task, credit, page, link, above in every_exercise():
        if link in laid and not SWEEP:
            continue
        texts = above | {".tx-question": escape(in_table_words(task.question, task.rules))}
        states = states_of(task, credit, sent)
        asked = next(states)
        reply = asked["reply"] and asked["reply"] | {"id": ""}
        if (gist := json.dumps([texts, asked | {"reply": reply}])) not in seen:
            seen.add(gist)
            links.setdefault(page, f"{link}&rules={task.rules.book.id}")
            later = list(states) if SWEEP or not len(seen) % 4 else []
            laid.add(link)
            cases[page].append(Case(name, texts, [asked, *later]))
    return [(links[page], cases[page]) for page in links]


def layout_of(page):
    return [place_of(part) for part in page.locator(".ct > :visible").all()]


def test_every_puzzle_and_step_fits_a_phone_and_a_sample_fits_a_tablet(visit, server):
    pages = in_a_session(by_page)
    assert sum(len(cases) for _, cases in pages) > 400
    page, found = visit("more", viewport=SMALL_PHONE), []
    for link, cases in pages:
        page.set_viewport_size(SMALL_PHONE)
        page.goto(f"{server.url}/{link}")
        found += [f"{link}: {problem}" for problem in problems_on(page)]
        real = layout_of(page)
        found += misfits(page, [replace(cases[0], states=cases[0].states[:1])])
        assert real and layout_of(page) == real
        found += misfits(page, cases)
        for window in (UPRIGHT, SIDEWAYS):
            page.set_viewport_size(window)
            found += [f"{window}: {problem}" for problem in misfits(page, cases[::25])]
    assert not found, "\n".join(found)


def moments(sent):
    """Every seventh move of the learner's at each table: with 20 cards, and with a play set out."""
    cases, turns = [], count()
    for book, players in TABLES:
        rules = shipped()[book].rules(players)
        words.begin(rules)
        match, random = sit(rules, "5").match, Random(0)
        while not match.deal_over:
            view = match.game.deal.view(match.game.deal.to_act)
            if match.my_turn and next(turns) % (1 if SWEEP else 7) == 0:
                scene = scene_of(match, f"{book} {players} after {len(match.game.actions)}")
                if view.stage is GameStage.DRAW:
                    big = replace(scene.position, hand=(view.hand * 20)[:20])
                    GameTable("game").show(replace(scene, position=big))
                else:
                    GameTable("game").show(scene)
                    GameTable("game").show(scene, suggested(suggest(view)))
                cases.append(Case(scene.moment, {}, list(sent)))
                sent.clear()
            match = match.replay([choose(view, Level.BEGINNER, random)])
    return cases


def most_crowded(sent):
    cases = []
    for players, melds in product((2, 3, 4, 6), MELDS):
        for scene, said in crowded_scenes(players, melds):
            words.begin(scene.position.rules)
            GameTable("game").show(scene, said)
        cases.append(Case(f"{players} players, {melds}", {}, list(sent)))
        sent.clear()
    return cases


def test_a_game_fits_from_its_first_turn_to_its_last_and_at_its_most_crowded(visit):
    cases = in_a_session(lambda sent: most_crowded(sent) + moments(sent))
    page = visit("play", viewport=SMALL_PHONE)
    page.get_by_text("Play one deal").click()
    found = problems_on(page) + misfits(page, cases)
    for window in (UPRIGHT, SIDEWAYS):
        page.set_viewport_size(window)
        found += [f"{window}: {problem}" for problem in misfits(page, cases[::3])]
    assert not found, "\n".join(found)
