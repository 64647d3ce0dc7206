"""A room of learners on one server: `python -m benchmarks.room [LEARNERS [SECONDS]]`

They arrive within ten seconds at a server that has only just started. Four play against the top
level at the quickest pace, asking the coach for each lay-down. The others solve puzzles: a wrong
try, a right one, and on to the next. One more visitor downloads their record, again and again.
The baseline is as many pressing a bare page's one button.
"""

import asyncio
import json
import sys
import time
import uuid
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from random import Random

from benchmarks.room_learners import goal_puzzles, own_move, staged, wrong_play
from benchmarks.room_server import Server, folder, serving, spread
from benchmarks.room_tab import NOTHING_STAGED, Tab, new_tab
from trainer.content.kinds import GoalTask
from trainer.paths import DATABASE_FILE
from trainer.store import Store, learners
from trainer.store.learners import attempts
from trainer.ui.table import CHECK

PLAYERS = 4
# Seconds. A learner takes from half of `THINKING` to one and a half before each press.
ARRIVING, THINKING = 10, 6
SENT_TWICE = 0.1


@dataclass
class Room:
    server: Server
    ends: float
    taken: dict[str, list[float]] = field(default_factory=dict)
    # The ids of the answers that got a verdict, by browser.
    answered: dict[str, list[str]] = field(default_factory=dict)
    outages: list[float] = field(default_factory=list)
    megabytes: float = 0

    @property
    def open(self) -> bool:
        return time.monotonic() < self.ends

    @asynccontextmanager
    async def tab(self, **cookies: str) -> AsyncIterator[Tab]:
        async with new_tab(self.server, **cookies) as tab:
            yield tab
        self.outages += tab.outages

    async def time(self, what: str, step: Awaitable[float]) -> None:
        seconds = await step
        self.taken.setdefault(what, []).append(seconds)


async def _think(chance: Random) -> None:
    await asyncio.sleep(THINKING * chance.uniform(0.5, 1.5))


async def solve(room: Room, chance: Random, puzzles: list[tuple[str, GoalTask]]) -> None:
    token = learners.new_token()
    answered = room.answered[token] = []
    async with room.tab(browser=token) as tab:
        while room.open:
            name, task = chance.choice(puzzles)
            await room.time("Open a puzzle" if answered else "Arrive", tab.open("puzzles", id=name))
            tries = (wrong_play(task, chance), "illegal"), (task.solution().show, "solved")
            for play, tone in tries:
                await _think(chance)
                attempt = uuid.uuid4().hex
                await room.time("Check", tab.move(CHECK, staged(task, play), attempt))
                assert (tab.table["answered"], tab.table["reply"]["tone"]) == (attempt, tone)
                answered.append(attempt)
                if chance.random() < SENT_TWICE:
                    await tab.move(CHECK, staged(task, play), attempt)
            await _think(chance)
            await room.time("Next puzzle", tab.move("Next puzzle", NOTHING_STAGED))


async def play(room: Room, chance: Random) -> None:
    async with room.tab(browser=learners.new_token(), level="expert", pace="Quick") as tab:
        while room.open:
            await tab.open("play")
            await tab.press("Play one deal")
            while room.open and not (table := tab.table)["leaving"]:
                if table["wait"]:
                    await asyncio.sleep(table["wait"])
                    await room.time("A computer's step", tab.move(table["main"], NOTHING_STAGED))
                else:
                    await _think(chance)
                    await room.time("A move in a game", own_move(tab, chance))


async def download(room: Room, chance: Random) -> None:
    async with room.tab(browser=learners.new_token()) as tab:
        await tab.open("play")
        await tab.press("Play one deal")
        await tab.open("progress")
        while room.open:
            await room.time("Download", tab.press("Download my data"))
            assert json.loads(tab.file)["games"]
            await asyncio.sleep(chance.uniform(2, 4))


async def press_the_button(room: Room, chance: Random) -> None:
    async with room.tab() as tab:
        await room.time("Arrive", tab.open())
        while room.open:
            await _think(chance)
            await room.time("Check", tab.press("Check"))


async def fill(room: Room, people: list[Callable[[Room, Random], Awaitable[None]]]) -> None:
    async def arrive(seat: int) -> None:
        chance = Random(seat)
        await asyncio.sleep(chance.uniform(0, ARRIVING))
        await people[seat](room, chance)

    started, worked, busy = time.monotonic(), room.server.seconds(), 0.0
    everyone = asyncio.gather(*map(arrive, range(len(people))))
    while not everyone.done():
        room.megabytes = max(room.megabytes, room.server.megabytes())
        await asyncio.wait([everyone], timeout=1)
        # Second by second, since a process that is killed takes its count with it.
        before, worked = worked, room.server.seconds()
        busy += max(0, worked - before)
    await everyone
    busy /= time.monotonic() - started
    for what, seconds in sorted(room.taken.items()):
        print(f"  {what}: {spread(seconds)}")
    print(f"  Every step: {spread([one for some in room.taken.values() for one in some])}")
    print(f"  At most {room.megabytes:.0f} MB, and on average {busy:.0%} of one core")


def audit(store: Store, answered: dict[str, list[str]]) -> bool:
    sent, saved = Counter[str](), Counter[str]()
    for token, ids in answered.items():
        sent.update(ids)
        if learner := learners.at_browser(store, token):
            saved.update(attempt.id for attempt in attempts.of_learner(store, learner.id))
    lost, doubled = (sent - saved).total(), (saved - sent).total()
    print(f"  {sent.total()} attempts: {lost} lost, {doubled} doubled")
    return sent == saved


def main(size: int = 30, seconds: int = 90) -> int:
    puzzles = goal_puzzles()
    solvers = [lambda room, chance: solve(room, chance, puzzles)] * (size - PLAYERS)
    with folder() as data:
        print(f"{size} learners for {seconds} s")
        with serving(data) as server:
            room = Room(server, time.monotonic() + seconds)
            asyncio.run(fill(room, [play] * PLAYERS + solvers + [download]))
        with closing(Store(data / DATABASE_FILE)) as store:
            sound = audit(store, room.answered)
        print("Baseline: a bare page")
        with serving(data, bare=True) as server:
            bare = Room(server, time.monotonic() + 2 * ARRIVING)
            asyncio.run(fill(bare, [press_the_button] * size))
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
