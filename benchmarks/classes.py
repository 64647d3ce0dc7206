"""Times a set's results with 200,000 attempts, and searching 2,000 puzzles, in processor time.

python benchmarks/classes.py
"""

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from trainer import paths
from trainer.content.library import Library, read_all
from trainer.content.puzzles import Puzzle
from trainer.content.searching import search
from trainer.engine.play import Group, Play
from trainer.notation.folders import stamps
from trainer.notation.positions import write_play
from trainer.progress.class_results import standings
from trainer.progress.homework import Entry, Fit, entry_for, logged, work_in
from trainer.progress.wrong_answers import most_tried
from trainer.rulebooks import shipped
from trainer.store import Store, attempts, learners, members, organiser, results, sets
from trainer.store.schema import now

LEARNERS, EACH, PUZZLES, TRIED = 200, 1000, 2000, 150
RULES = shipped()["classic"].rules()


def report(what: str, work: Callable[[], object]) -> None:
    taken = []
    for _ in range(6):
        started = time.process_time()
        work()
        taken.append(1000 * (time.process_time() - started))
    print(f"{what}: first {taken[0]:.0f} ms, then median {statistics.median(taken[1:]):.0f} ms")


def big_library() -> Library:
    own, _ = read_all(Puzzle, stamps([paths.PUZZLES]))
    copies = (
        puzzle.model_copy(update={"id": f"p{n}", "title": f"{puzzle.title} {n}"})
        for n, puzzle in enumerate(islice(cycle(own), PUZZLES))
    )
    return Library(copies, [], shipped())


def attempt(number: int, entry: Entry, chance: random.Random) -> attempts.Attempt:
    """Two in five are wrong, each with three cards of the hand drawn at random."""
    assert entry.task
    hand = entry.task.position.hand
    play = Play(lay=(Group(tuple(chance.sample(hand, min(3, len(hand))))),))
    outcome = "illegal" if chance.random() < 0.4 else "solved"
    answer = {"play": write_play(play)}
    return attempts.Attempt(str(number), entry.item, outcome, "classic", 4, answer=answer)


def main() -> None:
    library = big_library()

    def first_page(words: str) -> list[Entry]:
        found = (entry_for(item, library, RULES) for item in search(library, words))
        return list(islice((entry for entry in found if entry.fit is Fit.OFFERED), 9))

    for words in ("", "pile", "samba", "no such words"):
        report(f"Search for {words!r}", partial(first_page, words))

    played = (p for p, _ in library.offered(RULES) if p.kind in ("play", "find-all"))
    entries = [entry_for(f"puzzle:{p.id}", library, RULES) for p in islice(played, TRIED)]
    with tempfile.TemporaryDirectory() as folder:
        store, chance = Store(Path(folder) / "canasta.sqlite3"), random.Random(1)
        key = organiser.sign_in(store, organiser.set_up(store) or organiser.chosen_key())
        ids = [learners.find_or_start(store, str(n)).id for n in range(LEARNERS)]
        for learner_id in ids:
            log = (attempt(n, entries[n % TRIED], chance) for n in range(EACH))
            attempts.add(store, learner_id, *log)

        def show(homework: sets.HomeworkSet) -> None:
            work = work_in(homework, library, RULES)
            tried = results.of_class(store, key, homework.id, logged(work))
            standings(work, tried, now())
            list(islice(most_tried(work, tried.wrong), 7))

        for joined, size in ((30, 20), (LEARNERS, 20), (LEARNERS, sets.MOST_ITEMS)):
            items = (entry.item for entry in entries[:size])
            homework = sets.create(store, key, "Week", "classic", 4, *items)
            for learner_id in ids[:joined]:
                members.join(store, homework.id, learner_id)
            report(f"Results of {joined} learners on {size} items", partial(show, homework))
        store.close()


if __name__ == "__main__":
    main()
