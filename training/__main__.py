"""Make the Master's weights afresh: python -m training [COURSE ...] [--rounds N] [--to FOLDER]"""

import argparse
import gc
import time
from collections import deque
from pathlib import Path
from random import Random
from statistics import fmean

from threadpoolctl import threadpool_limits

from trainer.bots.lookahead import margin
from trainer.bots.master import models
from training import self_play
from training.courses import COURSES
from training.fitter import Fitter

SEED = 1950
# A round is so many deals, of which a few are against the Expert, and then so many steps.
_DEALS, _AGAINST_THE_EXPERT, _STEPS = 200, 20, 160
_MOMENTS_A_STEP = 640
_MOST_DIARIES = 32_000
_ROUNDS_A_REPORT = 10


def train(name: str, rounds: int, folder: Path) -> None:
    """Nothing depends on `rounds`, so a shorter run is the start of a longer one."""
    course, random = COURSES[name], Random(f"{SEED} {name}")
    fitter, diaries = Fitter(SEED), deque[self_play.Diary]()
    margins: list[float] = []
    for done in range(1, rounds + 1):
        weights = fitter.weights
        for number in range(_DEALS):
            expert = (
                number % 2 if number < _AGAINST_THE_EXPERT and done > _ROUNDS_A_REPORT else None
            )
            seed = f"training {SEED} {name} {done} {number - (expert or 0)}"
            noted, end = self_play.play(course.deal(seed), weights, seed, course.swings, expert)
            diaries += noted
            margins += [] if expert is None else [-margin(end, expert)]
        # Early deals were badly played, and are soon forgotten.
        while len(diaries) > min(_MOST_DIARIES, _DEALS * (12 + 2 * done)):
            diaries.popleft()
        pool = list(diaries)
        each = round(_MOMENTS_A_STEP / fmean(len(diary.notes.table) for diary in pool))
        rate, memory = 0.002 / (1 + done / 30), min(20 * done, 1_200)
        trust = 0.55 + 0.3 / (1 + done / 10)
        losses = [
            fitter.step(random.sample(pool, each), rate, trust, memory) for _ in range(_STEPS)
        ]
        if done % _ROUNDS_A_REPORT == 0 or done == rounds:
            models.save(folder / f"{name}.npz", course.model(fitter.weights))
            errors = ", ".join(f"{fmean(loss):.3f}" for loss in zip(*losses, strict=True))
            against = f"{fmean(margins):+.0f} in {len(margins)} deals" if margins else "not yet"
            print(
                f"{name} {done}: {time.process_time():.0f} s; losses {errors}; v Expert {against}",
                flush=True,
            )
            margins.clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("courses", nargs="*", default=list(COURSES))
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--to", type=Path, default=models.FOLDER)
    args = parser.parse_args()
    # Full collections would walk every diary, again and again.
    gc.freeze()
    gc.set_threshold(50_000, 50, 1_000)
    # One thread is quickest for such small sums, and adds them up in the same order every time.
    with threadpool_limits(1):
        for name in args.courses:
            train(name, args.rounds or COURSES[name].rounds, args.to)


main()
