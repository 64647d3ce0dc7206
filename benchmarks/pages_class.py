"""A teacher's pages at the end of a long term: `python -m benchmarks.pages_class [PUPILS ...]`

The class has taken the ready Classic course twice over, the second time with other puzzles. Each
pupil finishes nine weeks in ten, and gets three exercises in ten wrong at first.
"""

import asyncio
import json
import sys
from collections.abc import Iterator
from contextlib import closing
from datetime import timedelta
from functools import cache
from itertools import chain, combinations, islice
from random import Random
from statistics import median
from typing import Any

from sqlalchemy import Engine, event

from benchmarks.pages import TIMES, until_idle
from benchmarks.room_server import KEY, Server, folder, serving
from benchmarks.room_tab import new_tab
from trainer import paths
from trainer.catalogue.ready_courses import ready_courses
from trainer.catalogue.snapshot import Catalogue
from trainer.content.kinds import Task
from trainer.engine.play import Group, Play
from trainer.engine.position import Stage
from trainer.engine.rulebook import Rules
from trainer.files.folders import stamps
from trainer.paths import DATABASE_FILE
from trainer.progress.classes.homework import HomeworkItem, work_in
from trainer.progress.classes.term import read_term
from trainer.progress.classes.wrong_answers import rules_broken
from trainer.progress.log.answers import write_answer
from trainer.rulebooks import shipped
from trainer.store import Store, classes, games, learners, organiser
from trainer.store.classes import pupils, weeks
from trainer.store.classes.club_class import ClubClass
from trainer.store.database.schema import now
from trainer.store.games.finished_deals import FinishedDeal
from trainer.store.learners import attempts
from trainer.store.learners.attempts import Attempt
from trainer.store.organiser import DeskPass
from trainer.ui.pages.deal.shuffles import fresh_deal

WEEKS = 12
_FINISHES, _SLIPS = 0.9, 0.3
_WRONG_ANSWERS = 20
CATALOGUE = Catalogue(stamps([paths.PUZZLES]), stamps([paths.LESSONS]), shipped())


def teach(store: Store, key: DeskPass, rules: Rules, size: int, opened: int = WEEKS) -> ClubClass:
    first = now().date() - timedelta(weeks=opened - 1)
    dated = []
    for place, (title, items) in enumerate(_syllabus(store, key, rules)):
        opens = first + timedelta(weeks=place)
        dated.append(weeks.new(title, *items, opens=opens, due=opens + timedelta(days=6)))
    made = classes.create(store, key, "Beginners", rules.book.id, rules.players, dated)
    work = [work_in(week, CATALOGUE, rules) for week in made.open_weeks()]
    chance = Random(1)
    for number in range(size):
        learner = learners.find_or_start(store, learners.new_token())
        learners.rename(store, learner.id, f"Pupil {number + 1}")
        pupils.join(store, made.id, learner.id)
        done = chain.from_iterable(
            entries if chance.random() < _FINISHES else entries[: chance.randrange(len(entries))]
            for entries in work
        )
        log = []
        for entry in done:
            if entry.is_deal:
                _play(store, learner.id, entry, rules, chance)
            log += _log(entry, rules, chance)
        attempts.add(store, learner.id, *log)
    return made


def _syllabus(store: Store, key: DeskPass, rules: Rules) -> Iterator[tuple[str, list[str]]]:
    ready = ready_courses()[rules.book.id].weeks_under(CATALOGUE, rules)
    used = {item for week in ready for item in week.items}
    offered = (f"puzzle:{puzzle.id}" for puzzle, _ in CATALOGUE.offered(rules))
    others = (item for item in offered if item not in used)
    for week in ready:
        yield week.title, [*week.items, *([fresh_deal(store, key, rules)] if week.deal else [])]
    for week in ready:
        lessons = [item for item in week.items if item.startswith("lesson:")]
        puzzles = islice(others, len(week.items) - len(lessons))
        yield f"{week.title}, again", [*lessons, *puzzles, fresh_deal(store, key, rules)]


def _log(entry: HomeworkItem, rules: Rules, chance: Random) -> Iterator[Attempt]:
    def tried(item: str, outcome: str, answer: dict[str, Any]) -> Attempt:
        table = rules.book.id, rules.players
        return Attempt(chance.randbytes(16).hex(), item, outcome, *table, answer=answer, sitting=at)

    at = chance.randbytes(16).hex()
    for item, (_, task) in entry.exercises.items():
        while (wrong := _wrong_answers(task)) and chance.random() < _SLIPS:
            yield tried(item, "short", chance.choice(wrong))
        yield tried(item, "solved", {})
    if entry.screens:
        yield tried(entry.item, "solved", {})


@cache
def _wrong_answers(task: Task) -> list[dict[str, Any]]:
    plays = []
    if scene := task.scene:
        top = scene.pile[-1:] if scene.stage is Stage.DRAW else ()
        for cards in combinations(scene.hand, 3 - len(top)):
            group = (Group((*top, *cards)),)
            if len({card.rank for card in top + cards if not card.is_wild}) < 2:
                plays.append(Play(claim=group) if top else Play(lay=group))
    answers = (write_answer(one) for one in (*task.buttons, *plays, 500, 1000))
    wrong = (one for one in answers if rules_broken(task, json.dumps(one)) is not None)
    return list(islice(wrong, _WRONG_ANSWERS))


def _play(store: Store, learner_id: str, deal: HomeworkItem, rules: Rules, chance: Random) -> None:
    """Only its result, which is all that these pages read."""
    name, book = chance.randbytes(8).hex(), rules.book
    record = games.Record(name, {}, "", [], finished=True, class_deal=deal.id, first_go=True)
    scores = 5 * chance.randrange(400), 5 * chance.randrange(400)
    ended = FinishedDeal(name, 1, book.id, book.name, rules.players, "club", *scores, accuracy=80)
    games.save(store, learner_id, record, [ended])


async def _time(server: Server, key: DeskPass, query: dict[str, str]) -> str:
    taken, worked = [], server.seconds()
    for _ in range(1 + TIMES):
        async with new_tab(server, desk=key.token) as tab:
            taken.append(1000 * await tab.open("desk", show="classes", **query))
    each = 1000 * (server.seconds() - worked) / len(taken)
    return f"{taken[0]:8.0f}{median(taken[1:]):8.0f}{each:8.0f}"


def _queries(store: Store, key: DeskPass, the_class: ClubClass, rules: Rules) -> int:
    sent = []

    def note(*details: Any) -> None:
        sent.append(details[2])

    event.listen(Engine, "before_cursor_execute", note)
    read_term(store, key, the_class, CATALOGUE, rules, in_brief=True)
    event.remove(Engine, "before_cursor_execute", note)
    return sum(statement.startswith("SELECT") for statement in sent)


def measure(size: int) -> None:
    rules = shipped()["classic"].rules()
    with folder() as data, closing(Store(data / DATABASE_FILE)) as store:
        organiser.set_up(store)
        key = organiser.sign_in(store, KEY)
        made = teach(store, key, rules, size)
        everyone = pupils.of_class(store, key, made.id)
        tries = sum(len(attempts.of_learner(store, pupil.id)) for pupil in everyone)
        queries = _queries(store, key, made, rules)
        print(f"{size} pupils, {WEEKS} weeks, {tries:,} tries, read in {queries} queries")
        pages = {
            "The grid": {"part": "results"},
            "A week": {"part": "results", "week": made.weeks[0].id},
            "A pupil": {"part": "results", "pupil": everyone[0].id},
            "What to go over": {"part": "go-over"},
        }
        with serving(data) as server:
            until_idle(server)
            for name, query in pages.items():
                print(f"  {name:20}{asyncio.run(_time(server, key, query | {'class': made.id}))}")


if __name__ == "__main__":
    print(f"Milliseconds: the first visit, the median of {TIMES} more, and processor time a visit.")
    for pupils_in_it in map(int, sys.argv[1:] or (30, 300)):
        measure(pupils_in_it)
