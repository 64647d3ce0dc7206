import io

from pypdf import PdfReader

from trainer.engine.hand_shapes import SpecialHandRule
from trainer.printing import Paper, score_sheet
from trainer.rulebooks import shipped

FOOT = shipped()["hand-and-foot"]


def pages(rules):
    pdf = PdfReader(io.BytesIO(score_sheet(rules, Paper.A4)))
    return [" ".join(page.extract_text().split()) for page in pdf.pages]


def test_a_game_of_so_many_deals_has_a_column_and_a_minimum_for_each():
    (sheet,) = pages(FOOT.rules(3))
    assert "Deal 4 Open with 150" in sheet
    assert "Red threes left in hand or foot (−500)" in sheet
    assert not any(words in sheet for words in ("Deal 5", "laid out", "5,000", "next deal"))


def test_deals_that_would_crowd_a_page_go_on_to_another():
    first, second = pages(FOOT.rules(3).changed(minimums_by_deal=(50, 90, 120, 150, 190)))
    assert "Deal 5" not in first
    assert "Deal 5 Open with 190" in second


def test_the_tables_special_hands_are_listed_in_its_own_spelling():
    own = SpecialHandRule(name="Pile <b>", shape="7, 7", award=9000, wins_game=True)
    (sheet,) = pages(shipped()["league"].rules().changed(special_hand_list=(own,)))
    assert "Special hands: Pile <b> 9,000 and the game." in sheet
