"""Every page at a large club: `python -m benchmarks.pages`

Each is opened in a new tab by the club's keenest learner, who is also its organiser, and timed
until the server has sent all of it. The baseline is a new club, with one puzzle and no attempts.
"""

import asyncio
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from urllib.parse import parse_qsl

from benchmarks.pages_club import LARGE, NEW, Club, Size, found
from benchmarks.room_server import Server, folder, serving
from benchmarks.room_tab import new_tab
from trainer.formats.documents import DocumentKind
from trainer.paths import DATABASE_FILE
from trainer.store import Store, club, learners
from trainer.store.club import DocumentChange

TIMES = 5
HAND = "hand=K K K Q Q Q 9 9 9 5 5 2 2 Jk"
HOUSE = "id: house\nname: Ours\nextends: classic\noptions: {going_out_bonus: 200}"
DESK = ("classes", "puzzles", "lessons", "handouts", "house_rules", "files", "backups", "check_up")
# The pages that a learner comes to first.
DOORS = ("", "learn", "puzzles?id=copy-0", "puzzles")
# Of one core. Below this the server has finished working ahead.
_IDLE = 0.03

Figures = dict[str, str]


def links(at: Club) -> Iterator[str]:
    yield from ("", "learn", "learn?lesson=opening", "puzzles", "puzzles?id=copy-0", "progress")
    yield from ("puzzles?theme=discards", "puzzles?club=yes", "puzzles?next=yes")
    yield from ("practice?review=yes", "practice?day=today", "practice?theme=discards")
    yield from ("play", f"play?game={at.game}", f"review?game={at.game}", "score", "referee")
    yield from (f"referee?{HAND}&show={part}" for part in ("plays", "discards"))
    yield from (f"rules?show={part}" for part in ("summary", "glossary", "compare", "find"))
    yield from ("homework", f"homework?set={at.week}", f"projector?set={at.week}")
    yield from (f"desk?show={section}" for section in DESK)
    yield from ("desk?show=puzzles&edit=copy-0", "desk?show=puzzles&new=deal")
    for part in ("weeks", "share", "results"):
        yield f"desk?show=classes&set={at.week}&part={part}"
    yield f"desk?show=classes&set={at.longest}&part=results"


async def visit(server: Server, at: Club, link: str) -> float:
    path, _, query = link.partition("?")
    async with new_tab(server, browser=at.token, desk=at.key.token) as tab:
        return 1000 * await tab.open(path, **dict(parse_qsl(query)))


async def search(server: Server, at: Club) -> float:
    async with new_tab(server, browser=at.token, desk=at.key.token) as tab:
        await tab.open("desk", show="puzzles")
        return 1000 * await tab.type("Search", "frozen pile")


def until_idle(server: Server) -> float:
    started, before = time.monotonic(), -1.0
    while (worked := server.seconds()) - before > _IDLE / 2:
        before = worked
        time.sleep(0.5)
    return time.monotonic() - started


async def doors(server: Server, at: Club) -> str:
    return ", ".join([f"{await visit(server, at, link):.0f}" for link in DOORS])


async def measure(data: Path, store: Store, at: Club) -> Figures:
    figures = {}
    with serving(data) as server:
        figures["The doors, the instant that the server answers"] = await doors(server, at)
    with serving(data) as server:
        figures["Seconds of working ahead, after a start"] = f"{until_idle(server):.1f}"
        for link in links(at):
            first, *later = [await visit(server, at, link) for _ in range(1 + TIMES)]
            named = link.replace(at.week, "WEEK").replace(at.longest, "LONGEST")
            figures[f"/{named.replace(at.game, 'GAME')}"] = f"{first:.0f}, {median(later):.0f}"
        figures["Search the club's puzzles"] = f"{await search(server, at):.0f}"

        learner = learners.at_browser(store, at.token)
        for book, players in (("samba", None), ("classic", 2)):
            learners.choose_rules(store, learner.id, book, players)
            figures[f"The doors, on choosing {book}, {players or 4} players"] = await doors(
                server, at
            )
        club.save(
            store, at.key, DocumentChange(DocumentKind.RULEBOOK, "house", HOUSE, publish=True)
        )
        learners.choose_rules(store, learner.id, "house", None)
        # The server looks for another process's changes once a second.
        time.sleep(1)
        figures["The doors, on choosing new house rules"] = await doors(server, at)
        figures["MB"] = f"{server.megabytes():.0f}"
    return figures


def at_a_club(size: Size) -> Figures:
    with folder() as data, closing(Store(data / DATABASE_FILE)) as store:
        return asyncio.run(measure(data, store, found(store, size)))


def main() -> None:
    large, new = at_a_club(LARGE), at_a_club(NEW)
    print(f"Milliseconds: a page's first visit, and the median of {TIMES} more.")
    print(f"The doors are {', '.join(f'/{link}' for link in DOORS)}, one after another.")
    print(f"{'':62}{'A large club':>24}{'A new club':>24}")
    for what, figure in large.items():
        print(f"{what:62}{figure:>24}{new[what]:>24}")


if __name__ == "__main__":
    main()
