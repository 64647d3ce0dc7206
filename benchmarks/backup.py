"""What a large club's term weighs as a backup, and its time: `python -m benchmarks.backup`"""

import gzip
import uuid
from contextlib import closing
from datetime import timedelta
from random import Random

from benchmarks.editor import timed
from benchmarks.room_server import folder
from trainer.bots import Level, choose
from trainer.engine.game import Game, GameStage
from trainer.formats.actions import write_actions
from trainer.paths import DATABASE_FILE
from trainer.rulebooks import shipped
from trainer.store import Store, games, learners, organiser
from trainer.store.backups import desk_backups
from trainer.store.database.schema import now
from trainer.store.learners import attempts
from trainer.store.learners.attempts import Attempt
from trainer.store.organiser import DeskPass

PUPILS, ANSWERS, DEALS = 300, 500, 12
TERM = timedelta(weeks=6)


def a_deal(seed: int) -> list[object]:
    game, random = Game.start(shipped()["classic"].rules(), seed), Random(seed)
    while game.deal.stage is not GameStage.OVER:
        game = game.act(choose(game.deal.view(game.deal.to_act), Level.BEGINNER, random))
    return write_actions(game.actions)


def teach_a_term(store: Store) -> None:
    random, deals = Random(1), [a_deal(seed) for seed in range(DEALS)]
    for _ in range(PUPILS):
        pupil = learners.find_or_start(store, learners.new_token()).id
        made = []
        for _ in range(ANSWERS // 2):
            item, sitting = f"puzzle:some-puzzle-{random.randrange(400)}", uuid.uuid4().hex
            for outcome in ("illegal", "solved"):
                play = {"lay": [" ".join(random.choices(["Ks", "Kh", "Kd", "2c", "Jk"], k=4))]}
                given = {"answer": {"play": play}, "at": now() - random.random() * TERM}
                made.append(
                    Attempt(uuid.uuid4().hex, item, outcome, "classic", 4, sitting=sitting, **given)
                )
        attempts.add(store, pupil, *made)
        for actions in deals:
            games.save(store, pupil, games.Record(uuid.uuid4().hex, {}, uuid.uuid4().hex, actions))


def measure(store: Store, key: DeskPass) -> None:
    made = []
    seconds = timed(lambda: made.append(desk_backups.download(store, key))) / 1000
    (file,) = made
    print(f"{len(file) / 1e6:.1f} MB, or {len(gzip.decompress(file)) / 1e6:.1f} MB unpacked")
    print(f"Download: {seconds:.1f} s of CPU")
    print(f"Look inside: {timed(lambda: desk_backups.plan(store, key, file)) / 1000:.1f} s")
    print(f"Restore: {timed(lambda: desk_backups.restore(store, key, file, '')) / 1000:.1f} s")


def main() -> None:
    with folder() as data, closing(Store(data / DATABASE_FILE)) as store:
        teach_a_term(store)
        print(f"{PUPILS} pupils, each with {ANSWERS} answers and {DEALS} deals")
        measure(store, organiser.sign_in(store, organiser.set_up(store) or organiser.chosen_key()))


if __name__ == "__main__":
    main()
