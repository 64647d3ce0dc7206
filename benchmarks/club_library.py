"""Times the library with 2,000 club puzzles, in processor time: python benchmarks/club_library.py

The puzzles are the shipped ones, over and over under new ids.
"""

import re
import tempfile
import time
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path

from trainer import paths
from trainer.store import Store, club, organiser
from trainer.store.club import Change, Kind
from trainer.store.collection import Collection

PUZZLES = 2000
HOUSE = "id: house\nextends: classic\noptions: {going_out_bonus: 200}"


def copies(count: int) -> list[Change]:
    texts = [file.read_text(encoding="utf-8") for file in sorted(paths.PUZZLES.rglob("*.yaml"))]
    return [
        Change(Kind.PUZZLE, f"copy-{n}", re.sub("(?m)^id:.*", f"id: copy-{n}", text), publish=True)
        for n, text in enumerate(islice(cycle(texts), count))
    ]


def report(what: str, work: Callable[[], object]) -> None:
    started = time.process_time()
    work()
    print(f"{what}: {1000 * (time.process_time() - started):,.1f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder) / "canasta.sqlite3")
        key = organiser.sign_in(store, organiser.reset_key(store))
        *first, last = copies(PUZZLES)
        report("Publish them all at once", lambda: club.save_all(store, key, first))
        collection = Collection(store, Path(folder))

        def offered(book: str = "classic") -> object:
            return list(collection.library().offered(collection.shelf().books[book].rules()))

        report("After a start, read them", collection.library)
        report("After a start, list those for Classic", offered)
        report("List them again", offered)
        known = club.published(store)
        report("Ask whether anything has changed", lambda: club.published(store, known))
        club.save(store, key, last)
        report("List them after one more is published", offered)
        club.save(store, key, Change(Kind.RULEBOOK, "house", HOUSE, publish=True))
        report("List them after house rules are saved", offered)
        report("List those for the new house rules", lambda: offered("house"))
        store.close()


if __name__ == "__main__":
    main()
