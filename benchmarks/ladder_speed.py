"""What the ladder costs at a large club, in CPU time: `python -m benchmarks.ladder_speed`"""

from contextlib import closing
from statistics import median

from benchmarks.editor import timed
from benchmarks.pages_club import LARGE, found
from benchmarks.room_server import folder
from trainer.catalogue.live import LiveCatalogue
from trainer.paths import DATABASE_FILE
from trainer.progress.ladder.live import LiveLadder
from trainer.progress.ladder.priors import priors_in
from trainer.progress.practice.next_puzzle import PuzzleChooser
from trainer.rulebooks import shipped
from trainer.store import Store, learners
from trainer.store.database.schema import now
from trainer.store.learners import attempts

TIMES = 9


def main() -> None:
    with folder() as data, closing(Store(data / DATABASE_FILE)) as store:
        keen = learners.at_browser(store, found(store, LARGE).token).id
        catalogue, rules = LiveCatalogue(store, data).catalogue(), shipped()["classic"].rules()
        priors, live = priors_in(catalogue), LiveLadder(store)
        print(f"The first page after a start: {timed(lambda: live.ladder(priors)):.0f} ms")
        print(f"The rest of the log, in the background: {timed(live.wait):.0f} ms")
        log, climb = attempts.of_learner(store, keen), live.ladder(priors).climb(keen)
        for what, work in (
            ("Looking up a rating", lambda: live.ladder(priors).climb(keen)),
            (
                "Choosing Next",
                lambda: PuzzleChooser(log, catalogue, rules, now(), climb).anything(),
            ),
        ):
            print(f"{what}: median {median(timed(work) for _ in range(TIMES)):.1f} ms")


if __name__ == "__main__":
    main()
