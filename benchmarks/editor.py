"""Times the editor with 2,000 club puzzles, and rates its suggestions: python benchmarks/editor.py

A page's time is the processor time of one run of it, without a browser.
"""

import os
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from club_library import PUZZLES, copies
from streamlit.testing.v1 import AppTest

from trainer import paths, rulebooks
from trainer.content.manuscript import Manuscript
from trainer.content.proofing import proof
from trainer.content.suggesting import suggest_level, suggest_themes
from trainer.store import Store, club, organiser
from trainer.store.database import FILE_NAME, URL_VARIABLE

PAGE = """
import streamlit as st
from trainer.ui.pages.desk.puzzles import section
section(st.session_state["pass"])
"""


def timed(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def pages(folder: Path) -> None:
    store = Store(folder / FILE_NAME)
    key = organiser.sign_in(store, organiser.reset_key(store))
    club.save_all(store, key, copies(PUZZLES))
    for what, query, search in (
        ("The list", {}, ""),
        ("The list, searched", {}, "frozen pile"),
        ("The form", {"edit": "copy-0"}, ""),
    ):
        app = AppTest.from_string(PAGE, default_timeout=300)
        app.session_state["pass"] = key
        app.query_params.update(query)
        assert not app.run().exception
        if search:
            app.text_input[0].set_value(search)
        print(f"{what}: {statistics.median(timed(app.run) for _ in range(5)):.0f} ms")


def proofs() -> None:
    books, times, agreed, levels = rulebooks.shipped(), [], Counter[str](), Counter[int]()
    for file in sorted(paths.PUZZLES.rglob("*.yaml")):
        text = file.read_text(encoding="utf-8")
        times.append(timed(lambda text=text: proof(Manuscript(text), books).offered))
        setting = proof(Manuscript(text), books).setting
        assert setting
        puzzle, themes = setting.puzzle, suggest_themes(setting.home)
        agreed["first theme"] += themes[0] is puzzle.theme
        agreed["any suggested theme"] += puzzle.theme in themes
        agreed["level"] += suggest_level(setting.home) == puzzle.level
        levels[puzzle.level] += 1
    median = statistics.median(times)
    print(f"A check under every rulebook: median {median:.0f} ms, worst {max(times):.0f} ms")
    for what, count in (*agreed.items(), ("always the commonest level", max(levels.values()))):
        print(f"Agrees with the shipped label, {what}: {count} of {len(times)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ[paths.DATA_VARIABLE] = data
        for name in (URL_VARIABLE, organiser.KEY_VARIABLE):
            os.environ.pop(name, None)
        pages(Path(data))
    proofs()
