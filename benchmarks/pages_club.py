"""A large club's database: its puzzles, its learners and all that they have tried, and homework."""

import re
from dataclasses import dataclass
from datetime import timedelta
from itertools import cycle, islice
from random import Random

from benchmarks.room_learners import goal_puzzles, wrong_play
from benchmarks.room_server import KEY
from trainer import paths
from trainer.bots import Level, choose
from trainer.formats.documents import DocumentKind
from trainer.formats.positions import write_play
from trainer.rulebooks import shipped
from trainer.store import Store, club, learners, organiser
from trainer.store.classes import pupils, single_weeks, weeks
from trainer.store.club import DocumentChange
from trainer.store.database.schema import now
from trainer.store.learners import attempts
from trainer.store.learners.attempts import Attempt
from trainer.store.organiser import DeskPass
from trainer.ui.game.match import Match
from trainer.ui.game.saved import OpenGame
from trainer.ui.game.setup import Setup

CLASS, WEEKS_WORK = 30, 20
_WRONG = 0.4
_WRONG_PLAYS = 20
_YEAR = timedelta(days=365)


@dataclass(frozen=True)
class Size:
    puzzles: int
    learners: int
    # The keen learner's attempts, and each other's.
    keen: int
    each: int


LARGE = Size(puzzles=2000, learners=196, keen=5000, each=1000)
NEW = Size(puzzles=1, learners=1, keen=0, each=0)


@dataclass(frozen=True)
class Club:
    key: DeskPass
    # The keen learner's browser, and a deal that they have finished.
    token: str
    game: str
    # A week's homework for a class, and the longest set that there can be, joined by everyone.
    week: str
    longest: str


def found(store: Store, size: Size) -> Club:
    organiser.set_up(store)
    key = organiser.sign_in(store, KEY)
    copies = _copies(size.puzzles)
    club.save_all(store, key, copies.values())
    tokens = [learners.new_token() for _ in range(size.learners)]
    ids = [learners.find_or_start(store, token).id for token in tokens]
    tries = _tries(copies)
    chance = Random(1)
    for place, learner_id in enumerate(ids):
        log = _log(size.each if place else size.keen, tries, chance)
        attempts.add(store, learner_id, *log)

    def homework(items: int, joined: int) -> str:
        made = single_weeks.create(store, key, "Homework", "classic", 4, *islice(tries, items))
        for learner_id in ids[:joined]:
            pupils.join(store, made.class_id, learner_id)
        return made.id

    week, longest = homework(WEEKS_WORK, CLASS), homework(weeks.MOST_ITEMS, size.learners)
    return Club(key, tokens[0], _finished_deal(store, ids[0]), week, longest)


def _copies(count: int) -> dict[tuple[str, int], DocumentChange]:
    """The shipped puzzles over and over, by the original's id and the copy's number."""
    texts = [file.read_text(encoding="utf-8") for file in sorted(paths.PUZZLES.rglob("*.yaml"))]
    its_id = re.compile("(?m)^id: *(.*)")
    return {
        (its_id.findall(text)[0], n): DocumentChange(
            DocumentKind.PUZZLE, f"copy-{n}", its_id.sub(f"id: copy-{n}", text), publish=True
        )
        for n, text in enumerate(islice(cycle(texts), count))
    }


def _tries(copies: dict[tuple[str, int], DocumentChange]) -> dict[str, list[dict[str, object]]]:
    """For each puzzle that the club works at, its right answer and then some wrong ones."""
    chance, answers = Random(0), {}
    for name, task in goal_puzzles():
        plays = [task.solution().show, *(wrong_play(task, chance) for _ in range(_WRONG_PLAYS))]
        answers[name] = [
            {
                "outcome": task.grade(play).outcome.value,
                "faults": tuple(fault.rule.value for fault in task.grade(play).faults),
                "answer": {"play": write_play(play)},
                "theme": task.exercise.theme.value,
            }
            for play in plays
        ]
    copied = {change.id: answers[name] for (name, _), change in copies.items() if name in answers}
    return {f"puzzle:{name}": tried for name, tried in (answers | copied).items()}


def _log(count: int, tries: dict[str, list[dict[str, object]]], chance: Random) -> list[Attempt]:
    """Over the last year. A wrong try is followed by another at the same puzzle."""
    items, began, log = list(tries), now() - _YEAR, []
    while len(log) < count:
        item, sitting = chance.choice(items), chance.randbytes(16).hex()
        right, *wrong = tries[item]
        tried = None
        while tried is not right and len(log) < count:
            tried = chance.choice(wrong) if chance.random() < _WRONG else right
            table = {"rulebook": "classic", "players": 4, "sitting": sitting}
            at = began + _YEAR * len(log) / count
            log.append(Attempt(chance.randbytes(16).hex(), item, at=at, **table, **tried))
    return log


def _finished_deal(store: Store, learner_id: str) -> str:
    rules, chance = shipped()["classic"].rules(), Random(2)
    match = Match.start(Setup.of(rules, Level.CLUB), rules, "benchmark")
    while not match.deal_over:
        deal = match.game.deal
        match = match.replay([choose(deal.view(deal.to_act), Level.BEGINNER, chance)])
    game = OpenGame.new(match)
    game.sync(store, learner_id, shipped())
    return game.id
