"""The editor's pages, run without a browser."""

import pytest
from streamlit.testing.v1 import AppTest

from tests.support.decisions import sealed
from trainer import paths
from trainer.content.authoring.manuscript import Manuscript
from trainer.content.exercise import Kind as PuzzleKind
from trainer.formats.documents import DocumentKind
from trainer.paths import DATABASE_FILE, DATABASE_VARIABLE
from trainer.store import Store, club, organiser
from trainer.store.club import DocumentChange
from trainer.ui.widgets import links

pytestmark = pytest.mark.slow

ODD = [
    "kind: [a]\ntitle: {a: b}\nposition: nothing\nhint: [[a], {b: c}]\nlevel: 9\nleans_on: {a: b}",
    "kind: legal\nrules: lost\nposition: {hand: [[K], {a: b}], ours: {a: b}, melded: eh}\nplay: 5",
    "kind: score\nplayers: 9\nside: {hands: [K, Q, J, 10], ours: K Z, special_hand: none}",
    "kind: judgement\nchoices: [[a], null, {Text: a, when: {packs: 3}}]\ncards: [K, [Q]]",
    "kind: decision\npartner: [a]\nestimate: 5\nchoices: [a, {play: [b]}, {play: {lay: {a: b}}}]",
    "kind: Find All\nposition: {hand: R3 K, stage: DRAW}\noptions: {packs: 0}\ntheme: none",
]


def _script():
    import streamlit as st

    from trainer.ui.pages.desk.puzzles import section

    section(st.session_state["pass"])


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.delenv(DATABASE_VARIABLE, raising=False)
    monkeypatch.setenv(paths.DATA_VARIABLE, str(tmp_path))
    monkeypatch.setenv(organiser.KEY_VARIABLE, "a key for tests")
    store = Store(tmp_path / DATABASE_FILE)
    organiser.set_up(store)
    return store, organiser.sign_in(store, "a key for tests")


def opened(desk, query):
    app = AppTest.from_function(_script, default_timeout=120)
    app.session_state["pass"] = desk[1]
    app.query_params.update(query)
    assert not app.run().exception
    return app


def one_of_each_kind():
    texts = [file.read_text(encoding="utf-8") for file in sorted(paths.PUZZLES.rglob("*.yaml"))]
    return {k: text for text in texts for k in PuzzleKind if f"\nkind: {k}\n" in text}.values()


def test_the_form_shows_any_text_without_changing_it(desk):
    texts = {f"p{n}": text for n, text in enumerate([*one_of_each_kind(), *ODD])}
    club.save_all(*desk, [DocumentChange(DocumentKind.PUZZLE, *one) for one in texts.items()])
    for puzzle_id in texts:
        assert opened(desk, {"edit": puzzle_id}).text_area
    opened(desk, {})
    assert {entry.id: entry.text for entry in club.entries(*desk, DocumentKind.PUZZLE)} == texts


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"edit": "lost"}, "no puzzle at that link"),
        ({"from": "\x00" * 500}, "no such puzzle"),
        ({"hand": "K-K-K-K-K-K-K-K-K"}, "nine kings"),
        ({"hand": "K-" * 3000}, "too long"),
    ],
)
def test_a_bad_link_is_explained(desk, query, words):
    assert any(words in html.proto.body for html in opened(desk, query).get("html"))


def test_a_dealt_hand_is_the_same_after_a_reload_and_saved_only_when_wanted(desk):
    first = opened(desk, {"new": "deal"})
    again = opened(desk, first.query_params)
    hand = first.session_state["editor-draft"].manuscript.get("position", "hand")
    assert not club.entries(*desk, DocumentKind.PUZZLE)
    next(button for button in again.button if button.label == "Save and close").click().run()
    (entry,) = club.entries(*desk, DocumentKind.PUZZLE)
    assert entry.id in first.query_params["edit"]
    assert Manuscript(entry.text).get("position", "hand") == hand


def test_a_published_puzzle_has_a_link_to_the_projector(desk, monkeypatch):
    shown = {}
    monkeypatch.setattr(links, "link", lambda path, _, **query: shown.update({path: query}))
    app = opened(desk, {"new": "deal"})
    assert "projector" not in shown
    next(button for button in app.button if button.label == "Publish").click().run()
    (entry,) = club.entries(*desk, DocumentKind.PUZZLE)
    assert entry.published and shown["projector"] == {"id": entry.id}


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label.replace("\\", "") == label)


def test_a_side_to_score_may_have_a_foot_or_a_special_hand(desk):
    texts = {
        "foot": "kind: score\nrules: hand-and-foot\nside: {ours: [7 kings, 7 kings], hands: [9]}",
        "zip": "kind: score\nrules: league",
    }
    changes = (DocumentChange(DocumentKind.PUZZLE, i, f"id: {i}\n{t}") for i, t in texts.items())
    club.save_all(*desk, changes)
    app = opened(desk, {"edit": "foot"})
    labelled(app.radio, "How").set_value("Type the cards").run()
    labelled(app.text_input, "Your foot, if never picked up").set_value("K K R3").run()
    assert any("The score is 610" in html.proto.body for html in app.get("html"))
    app = opened(desk, {"edit": "zip"})
    labelled(app.selectbox, "Special hand shown").set_value("Zip code").run()
    assert any("The score is 2,500" in html.proto.body for html in app.get("html"))


def test_a_position_has_a_deal_and_a_foot_only_where_the_rules_do(desk):
    app = opened(desk, {"rules": "whitnack", "hand": "K-K-K-9-9-9-4", "ours": "A-A-A", "foot": "0"})
    labelled(app.radio, "Has partner played from the foot?").set_value("no").run()
    labelled(app.radio, "Where is your foot?").set_value("").run()
    labelled(app.radio, "What does the learner do?").set_value(PuzzleKind.PLAY).run()
    manuscript = app.session_state["editor-draft"].manuscript
    assert manuscript.words("position", "partner_in_foot") == "no"
    assert manuscript.words("goal") == "into-foot"
    classic = opened(desk, {"hand": "K-K-K-9-9-9-4"})
    assert not [radio for radio in classic.radio if "foot" in radio.label or "Which" in radio.label]


def test_a_decision_keeps_its_estimate_through_new_words_but_not_new_cards(desk):
    def typed(label, words):
        next(box for box in app.text_input if box.label == label).set_value(words).run()
        return " ".join(html.proto.body for html in app.get("html"))

    club.save_all(*desk, [DocumentChange(DocumentKind.PUZZLE, "pile-or-stock", sealed())])
    app = opened(desk, {"edit": "pile-or-stock"})
    assert "about 140 points behind" in typed("Answer 2", "Draw a card")
    page = typed("Partner: how many cards in hand", "3")
    assert "Undo the change" in page
    assert "140 points" not in page
    next(button for button in app.button if button.label == "Make it my own advice").click().run()
    assert "is not allowed" in typed("Answer 1: to take the pile, with its top card", "9 9")
    assert "Checked" in typed("Answer 1: to take the pile, with its top card", "9 9 2")
    text = app.session_state["editor-draft"].manuscript.text
    assert "behind" not in text
    assert "estimate" not in text
