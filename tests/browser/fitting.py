"""Lays many tables, one after another, on one real page, and says which of them don't fit."""

import json
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from streamlit.testing.v1 import AppTest

from tests.browser.driver import settled
from tests.browser.redraws import wait_two_frames
from trainer.content.kinds import ChoiceTask, LegalTask
from trainer.ui.exercise import Origin, Sitting, exercise
from trainer.ui.runtime.channel import Channel
from trainer.ui.runtime.components import _wrapped
from trainer.ui.table.component import script
from trainer.ui.widgets import words

SMALL_PHONE = {"width": 390, "height": 664}
UPRIGHT = {"width": 820, "height": 1180}
SIDEWAYS = {"width": 1024, "height": 768}

_PROBLEMS = Path(__file__).with_name("fitting.js").read_text(encoding="utf-8").rstrip(";\n")
_LAY = """async ([script, cases]) => {
  const module = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const { default: draw } = await import(module);
  const problemsHere = PROBLEMS;
  const parentElement = document.querySelector(".ct").parentElement;
  const found = [];
  for (const [number, { name, texts, states }] of JSON.parse(cases).entries()) {
    for (const [selector, text] of Object.entries(texts)) {
      document.querySelector(selector).innerHTML = text;
    }
    parentElement.querySelector(".ct").remove();
    for (const [place, state] of states.entries()) {
      const data = { ...state, deal: `${number} ${state.deal}` };
      draw({ parentElement, data, setTriggerValue() {} });
      const problems = problemsHere({ whole: place === 0 });
      if (problems.length) found.push(`${name}, state ${place}: ${problems[0]}`);
    }
  }
  return found;
}""".replace("PROBLEMS", _PROBLEMS)


@dataclass
class Case:
    name: str
    # The HTML to put in the page's own elements above the table, by their selectors.
    texts: dict[str, str]
    # What Python sends the table, one run after another.
    states: list[dict]


def misfits(page, cases):
    sent = json.dumps([vars(case) for case in cases])
    return page.evaluate(_LAY, [_wrapped(script()), sent])


def problems_on(page):
    """Of the table as it stands."""
    page.locator(".ct-fills").wait_for()
    settled(page)
    wait_two_frames(page)
    return page.evaluate(_PROBLEMS, {"whole": False})


def in_a_session(work):
    """Calls `work(sent)` as a page would be, where `sent` gathers what each table is given."""
    sent, results = [], []

    def mount(channel, _name, _script, data):
        sent.append(data | {"deal": channel.deal})

    app = AppTest.from_string(
        "import streamlit as st; st.session_state.work()", default_timeout=600
    )
    app.session_state.work = lambda: results.append(work(sent))
    with patch.object(Channel, "mount", mount):
        app.run()
    assert not app.exception, app.exception[0]
    return results[0]


def states_of(task, credit, sent):
    """As it is asked, after a first answer where that is a button, and with its answer shown."""
    origin = Origin("fitting", recorded=False, credit=credit)
    words.begin(task.rules)
    Sitting.leave()
    sitting = exercise(task, origin)
    yield sent.pop()
    steps = [sitting.give_up]
    if isinstance(task, ChoiceTask):
        if not (task.scene or task.exercise.cards):
            # With no cards to keep in view, the page may scroll to its verdict.
            return
        wrong = task.buttons[[choice.right for choice in task.choices].index(False)]
        steps.insert(0, lambda: sitting.give(wrong))
    elif isinstance(task, LegalTask) and not task.verdict.legal:
        steps.insert(0, lambda: sitting.give(task.verdict_buttons[1]))
    for step in steps:
        step()
        sitting.reply_unsent = True
        exercise(task, origin)
        yield sent.pop()
