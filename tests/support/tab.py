"""The whole app in this process, as one browser tab sees it."""

import uuid
from urllib.parse import parse_qs

from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from tests.support.primed import prime_the_app
from tests.support.visitor import SORRY, data_in, file_in, words_in
from trainer.paths import APP

prime_the_app()


class Tab:
    # AppTest would search every installed package for components, for each tab.
    _components = None
    _typed = ""

    def __init__(self, link, cookies):
        path, _, query = link.partition("?")
        self.app = AppTest.from_file(APP, default_timeout=120)
        self.app._bidi_component_manager = Tab._components
        # `switch_page` finds only the pages that are files.
        self.app._page_hash = calc_hash(path or "home")
        self.app.query_params = parse_qs(query, keep_blank_values=True)
        self.app.session_state["cookies"] = dict(cookies)
        self.run()
        Tab._components = self.app._bidi_component_manager

    def run(self):
        self.app.run()
        assert not self.app.exception, self.app.exception[0]
        assert SORRY not in self.text
        return self

    @property
    def text(self):
        """All that the page says, and all that it gives its components."""
        return "\n".join(map(words_in, self.app._last_run_msgs))

    def press(self, label):
        for channel, data in self.components:
            if data.get("mode") == "quiz" and (message := self._for_the_quiz(data, label)):
                return self.send(message, channel)
        next(b for b in self.app.button if b.label.replace("\\", "").startswith(label)).click()
        return self.run()

    def _for_the_quiz(self, data, label):
        reply = data["reply"] or {}
        for place, choice in enumerate(() if reply.get("finished") else data["choices"]):
            if choice.startswith(label):
                return {"choice": place}
        for button in (*(reply.get("buttons") or data["buttons"]), data["number"] and "Check"):
            if button.startswith(label):
                return {"button": button, "typed": self._typed}
        return None

    def download(self, label):
        return file_in(self.press(label).app._last_run_msgs)

    def type(self, label, words):
        if any(data.get("number") == label for _, data in self.components):
            self._typed = words
            return self
        next(box for box in self.app.text_input if box.label == label).set_value(words)
        return self

    @property
    def components(self):
        """Each one on show that can send a message: what it remembers, and what it was given."""
        state = self.app.session_state
        return [
            (state[key], data_in(shown))
            for shown in (m.delta.new_element.bidi_component for m in self.app._last_run_msgs)
            if (key := f"{shown.id.split('-', 2)[-1]}:channel") in state
        ]

    def send(self, message, to=None):
        """As the page's component would, which AppTest can't run."""
        channel = to or self.components[0][0]
        channel.late = {"attempt": uuid.uuid4().hex, "deal": channel.deal, **message}
        return self.run()
