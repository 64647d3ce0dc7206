import pytest

from trainer.rulebooks import shipped
from trainer.ui.widgets import words
from trainer.ui.widgets.terms import Prose


@pytest.fixture(autouse=True)
def at_an_american_table():
    words.begin(shipped()["american"].rules())
    yield
    words.begin(None)


def marked(*lines):
    passage = Prose()
    return [part.text for line in lines for part in passage.parts(line) if part.attributes]


def test_only_the_first_mention_in_a_passage_is_marked_and_no_everyday_word():
    lines = "Meld from your hand, and meld again.", "Melds come from the pile, and the pile grows."
    assert marked(*lines) == ["Meld", "pack"]


def test_what_the_learner_is_told_to_tap_is_not_marked():
    assert marked("Tap the stock, then “New meld”. Your melds count.") == ["melds"]


def test_text_stays_text():
    html = Prose().html("<b>A meld</b> & more")
    assert html.startswith("&lt;b&gt;A <span ")
    assert html.endswith(">meld</span>&lt;/b&gt; &amp; more")


def test_a_name_that_the_page_keeps_is_not_reworded():
    words.keep(["The Pile Drivers"])
    assert words.said("The Pile Drivers took the pile.") == "The Pile Drivers took the pack."
