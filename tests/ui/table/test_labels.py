from dataclasses import replace

import pytest

from tests.engine.game.tables import after, rules, table
from tests.support.labels import label_texts
from tests.ui.game.support import sit_at
from trainer.engine.game import Draw
from trainer.engine.hand_shapes import SpecialHandRule
from trainer.formats.positions import position_from
from trainer.rulebooks import shipped
from trainer.ui.table import Seat
from trainer.ui.table.display import TableDisplay
from trainer.wording.glossary import EVERYDAY, mentions

CLEAN, DIRTY, WILD = "K K K K K K K", "Q Q Q Q Q 2 2", "2 2 2 2 Jk Jk Jk"
FIVE_PAIRS = "A A K K Q Q J J 9 9"


def display_of(book, hand="4 5", *, met=None, **written):
    position = position_from({"rules": book, "hand": hand, **written}, shipped())
    return TableDisplay(position, met=met, special_hands=True)


def words_of(*given, **written):
    return display_of(*given, **written).data()["words"]


@pytest.mark.parametrize(
    ("book", "ours", "needed"),
    [
        ("hand-and-foot", [], "Needs 1 clean, 1 dirty"),
        ("hand-and-foot", [CLEAN, CLEAN], "Needs 1 dirty book"),
        ("hand-and-foot", [CLEAN, DIRTY], "Enough books"),
        ("whitnack", [DIRTY], "Needs 2 clean, 1 dirty, 1 wild"),
        ("whitnack", [CLEAN, CLEAN, DIRTY, WILD], "Needs 1 dirty book"),
        ("classic", [], ""),
    ],
)
def test_the_books_still_needed_are_told_by_kind(book, ours, needed):
    assert words_of(book, ours=ours)["needed"] == needed


def test_a_deal_has_its_minimum_a_foot_its_state_and_no_pile_is_frozen():
    written = {"deal": 3, "pile": "2 9", "foot": 0, "partner_in_foot": "no"}
    texts = label_texts(display_of("whitnack", **written), [Seat("Partner", 3, foot=13)])
    expected = {"Deal 3", "120 needed to open", "In your foot", "foot 13"}
    assert {*expected, "Partner has yet to play from the foot"} <= set(texts)
    assert "froz" not in " ".join(texts).lower()
    assert not words_of("hand-and-foot", **written)["partnerFoot"]


BUSY = [
    ("classic", {"pile": "2 9", "theirs": [CLEAN, DIRTY]}),
    ("bolivia", {"hand": "4s", "ours": [WILD, "4h 5h 6h 7h 8h 9h 10h"], "partner_says": "no"}),
    ("league", {"hand": f"{FIVE_PAIRS} 8 8 4", "theirs": ["6 6 6 6 6 2 2"]}),
    ("whitnack", {"ours": [CLEAN, DIRTY], "theirs": [WILD]}),
    ("whitnack", {"ours": [CLEAN], "foot": 0, "partner_in_foot": "no"}),
]
SEATS = [Seat("Partner", 3, foot=13, did=("drew", "melded")), Seat("Opponent", 3, foot=0)]


@pytest.mark.parametrize(("book", "written"), BUSY)
def test_no_label_has_a_word_that_the_learner_has_not_met(book, written):
    def terms(met):
        display = display_of(book, met=met, **written)
        texts = label_texts(display, SEATS)
        return {term.name for text in texts for term in mentions(text, display.position.rules)}

    every = terms(None) - EVERYDAY
    assert len(every) > 4
    for met in (set(), *({term} for term in every), *(every - {term} for term in every)):
        assert terms(met) - EVERYDAY <= met


def test_a_word_not_yet_met_is_said_plainly_or_left_out():
    written = {"pile": "2 9", "theirs": [CLEAN]}
    assert {"clean", "Frozen pack"} & set(label_texts(display_of("american", **written)))
    texts = label_texts(display_of("american", met={"Pile", "Canasta"}, **written))
    assert {"125 needed to start", "Pack", "Canasta", "7 cards"} <= set(texts)
    assert "clean" not in texts


@pytest.mark.parametrize(
    ("hand", "theirs", "note"),
    [
        (f"{FIVE_PAIRS} 8 6 4", [], "“Pairs”, worth 2,500. An eight and a six would make it."),
        ("A A K K Q Q J J 10 9 8 6 4", [], ""),
        ("K K K K K Q Q Q Q Q 2 2 2", [], "worth 8,500 and the game. A two would make it."),
        (f"{FIVE_PAIRS} 8 8 4", ["4 4 4 4 4 4 4"], ""),
    ],
)
def test_a_special_hand_is_noticed_within_two_cards_that_can_still_come(hand, theirs, note):
    said = words_of("league", hand, theirs=theirs)["special"]
    assert said.endswith(note) if note else not said


def test_a_special_hand_keeps_its_club_s_name_and_is_noticed_only_in_time():
    own = SpecialHandRule(name="Natural pile <b>", shape="2, 2, 2, 2, 2, 2, 2", award=700)
    deal = table(rules("league", special_hand_list=(own,)), f"{FIVE_PAIRS} 8 8 7", ours=["5 5 5"])

    def note(deal):
        return sit_at(deal).scene().data()["words"]["special"]

    assert not note(deal)
    last_chance = replace(deal, table=replace(deal.table, last_chance=(True, False, False, False)))
    assert "“Natural pile <b>”, worth 700. A seven would" in note(last_chance)
    assert not note(after(last_chance, Draw()))
