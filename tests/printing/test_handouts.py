import io
from collections import Counter

import pytest
from pypdf import PdfReader

from tests.printing.support import Printed
from tests.support import shipped_catalogue
from tests.support.decisions import sealed
from trainer import printing
from trainer.content.exercise import Kind
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.engine.cards import full_pack
from trainer.formats.documents import read_documents
from trainer.printing import Paper, Sheet
from trainer.printing.cards import Fan, card_rows
from trainer.rulebooks import shipped
from trainer.rulebooks.loader import load_documents
from trainer.wording.dialect import in_table_words
from trainer.wording.summary import summary

CLASSIC = shipped()["classic"].rules()
SIZES = {Paper.A4: (595, 842), Paper.LETTER: (612, 792)}
EVERY_HOUSE_RULE = f"""id: everything
name: {"Wędrowcy " * 8}
source: {"Our minutes. " * 200}
extends: american
options:
  sequences: yes
  rule_of_five: yes
  special_hands: yes
  point_penalties: yes
  settlement: yes
  first_answer_is_no: yes
  held_black_three_penalty: 100
  minimums: {dict.fromkeys(range(0, 10000, 1000), 125)}
"""


def own(text):
    (document,) = read_documents(f"id: own\n{'' if 'title:' in text else 'title: Ours'}\n{text}")
    posed = PosedPuzzle(document.validate(Puzzle), shipped())
    assert not posed.problems()
    return posed


def both(*puzzles, title="Tuesday", rules=CLASSIC):
    sheet = Sheet(title, puzzles, rules)
    return [
        Printed(make(sheet, Paper.A4)).text for make in (printing.worksheet, printing.answer_sheet)
    ]


@pytest.mark.slow
def test_a_long_sheet_of_shipped_puzzles_prints_to_its_end():
    sheet = Sheet("All", list(shipped_catalogue().all_posed())[::15], CLASSIC)
    for make in (printing.worksheet, printing.answer_sheet):
        last = PdfReader(io.BytesIO(make(sheet, Paper.LETTER))).pages[-1].extract_text()
        assert f"{len(sheet.puzzles)}. {sheet.puzzles[-1].puzzle.title}" in last


KINDS = {
    Kind.FIND_ALL: (
        "position: {hand: A A A 9 6, score: 0}",
        "It has scored 0, and needs 50 to open",
        "One way. • Lay A A A: 60 points.",
    ),
    Kind.PLAY: (
        "goal: take-pile\nposition: {stage: draw, hand: K K 9 6, ours: [Q Q Q], pile: 2 K}",
        "← top card",
        "Take the pile with K K K.",
    ),
    Kind.TURN: (
        "goal: go-out\nposition: {hand: Q 6, ours: [Q Q Q Q Q Q], partner_says: yes}",
        "partner said yes",
        "then discard a six",
    ),
    Kind.LEGAL: (
        "position: {hand: K K K 9 6}\nplay: {lay: [K K K]}",
        "☐ Allowed ☐ Not allowed",
        "Not allowed.",
    ),
    Kind.DISCARD: (
        "position: {hand: K 9, theirs: [9 9 9], pile: 4, next_cards: 5, next_holds: 7 7}",
        "holds five cards, among them two sevens",
        "nine 100%",
    ),
    Kind.SCORE: (
        "side: {ours: [A A A A A A A], threes: R3, hands: ['', K 5], went_out: yes}",
        "Your side went out.",
        "825 points.",
    ),
    Kind.JUDGEMENT: (
        "question: Freeze?\nchoices: [Do, {text: Do not, right: yes}]",
        "☐ B. Do not",
        "The advice: B. Do not This is advice, not a rule",
    ),
    Kind.DECISION: (
        sealed().partition("kind: decision\n")[2].partition("\nexplanation")[0],
        "Partner holds eight cards, among them a king and a joker. The player on your right holds",
        "Draw from the stock. It leaves the pile to them. The computer’s estimate: this costs",
    ),
    Kind.QUESTION: (
        "question: Worth?\ncards: Jk\nchoices: [{text: Fifty, right: yes}, Ten]",
        "★Joker",
        "The answer: A. Fifty",
    ),
    Kind.PICK: ("pick: wilds\ncards: K 2 R3", "Circle every wild card", "A two."),
}


@pytest.mark.parametrize("kind", Kind)
def test_the_worksheet_asks_and_only_the_answer_sheet_tells(kind):
    keys, asked, told = KINDS[kind]
    work, answers = both(own(f"kind: {kind}\n{keys}\nexplanation: That is why.\nhint: Look twice."))
    assert asked in work
    for secret in (told, "That is why.", "Look twice."):
        assert secret in answers
        assert secret not in work


BOOKS = ", ".join([*(f"7 {r}s" for r in ("king", "king", "ace")), "Q Q Q Q Q 2 Jk", "7 jacks"])
UNFINISHED = "10 10 10, 9 9 9 9, 8 8 8, 7 7 7, 6 6 6, 5 5 5, 4 4 4"
FULL_TABLE = f"""kind: legal
rules: whitnack
position:
  hand: A A K K K Q Q Q J J 10 10 10 9 9 8 8 8 7 7 6 6 6 5 5 4 4 2 2 Jk
  ours: [{BOOKS}, {UNFINISHED}]
  theirs: [7 aces, 7 queens, 7 jacks, 7 fours, 7 tens, {UNFINISHED}]
  pile: 4 5 6 7 8 9 4 5 6
  foot: 0
  partner_in_foot: no
play: {{lay: [K K K]}}
"""


def test_twelve_melds_a_side_and_thirty_cards_fit_on_a_page():
    posed = own(FULL_TABLE)
    work = Printed(printing.worksheet(Sheet("Tuesday", [posed], posed.home.rules), Paper.LETTER))
    assert len(work.pages) == 1
    assert "You have picked up your foot. Partner has not yet played from the foot." in work.text
    assert (work.text.count("×7"), work.text.count("×5 ×1 ×1")) == (9, 1)


@pytest.mark.parametrize("paper", Paper)
def test_short_rows_share_a_line_so_that_two_puzzles_share_a_page(paper):
    table = "ours: [Q Q Q], theirs: [J J J], pile: 4 6, score: 1725, their_score: 1630, stock: 52"
    posed = own(f"kind: legal\nposition: {{hand: K K K 9 6, {table}}}\nplay: {{lay: [K K K]}}")
    assert (
        len(Printed(printing.worksheet(Sheet("Tuesday", [posed] * 6, CLASSIC), paper)).pages) == 3
    )


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        (
            "rules: hand-and-foot\nkind: find-all\nposition: {hand: Jk A A A A 9, deal: 3}",
            "This is deal 3. Your side has no melds, and needs 120 to open. Your foot of",
        ),
        (
            "rules: hand-and-foot\nkind: score\nside: {ours: [7 kings], hands: [K], feet: [9 R3]}",
            "A foot never picked up 9",
        ),
        ("rules: league\nkind: score\nside: {special_hand: zip-code}", "hand “Zip code”"),
    ],
)
def test_a_worksheet_gives_the_deal_the_foot_and_a_special_hand(keys, said):
    posed = own(keys)
    assert said in both(posed, rules=posed.home.rules)[0]


def test_a_puzzle_with_another_answer_under_these_rules_names_its_own():
    house = own("kind: find-all\noptions: {max_wilds: 1}\nposition: {hand: A A 2 2 9}")
    for text in both(house):
        assert "uses other rules: Classic, for four players. House rule:" in text
    assert "other rules" not in both(own(f"kind: find-all\n{KINDS[Kind.FIND_ALL][0]}"))[0]


def test_a_hand_of_three_packs_is_all_there_and_within_the_page():
    pack = full_pack(3)
    rows = card_rows("Your hand", [Fan(pack)], 500)
    fans = [fan for row in rows for _, group in row.groups for fan in group]
    assert tuple(card for fan in fans for card in fan.cards) == pack
    assert max(fan.width for fan in fans) < 500 - 70


def test_colour_is_told_without_colour():
    work, _ = both(own("kind: pick\npick: wilds\ncards: 3h 3s Kd 2c"))
    assert "3♡red3♠blackK♢2♣" in work.replace(" ", "")


def test_a_play_is_drawn_with_the_suits_of_the_hand():
    keys = "kind: legal\nposition: {hand: Kc Kc Kd 9 6}\nplay: {lay: [K K K K]}"
    play = both(own(keys))[0].partition("The play")[2]
    assert Counter(play)["K"] == 4
    assert play.startswith(" K ♣ K ♣ K ♢")


def test_an_authors_text_stays_text():
    words = "Łukasz & Ζωή <b>♠</b> <img src='x'/> &amp; <br/ {minimum}"
    keys = (f'{key}: "{words}"' for key in ("title", "question", "explanation", "hint", "credit"))
    choices = f'choices: [{{text: "{words}", right: yes, why: "{words}"}}, b]'
    work, answers = both(own("\n".join(["kind: question", *keys, choices])), title=words)
    assert (work.count(words), answers.count(words)) == (5, 9)


def test_text_longer_than_a_page_and_letters_the_typeface_lacks():
    long = f"{'word ' * 1500}{'x' * 500} 你 ♥\ufe0f end"
    work, _ = both(own(f"kind: question\nquestion: {long}\nchoices: [{{text: a, right: y}}, b]"))
    assert work.count("word") == 1500
    assert "□ ♥ end" in work


@pytest.mark.parametrize("paper", Paper)
def test_each_handout_is_on_the_paper_chosen_and_carries_its_typeface(paper):
    sheet = Sheet("Tuesday", [own(f"kind: score\n{KINDS[Kind.SCORE][0]}")], CLASSIC)
    pdfs = [make(sheet, paper) for make in (printing.worksheet, printing.answer_sheet)]
    makers = (printing.rule_card, printing.large_rule_card, printing.score_sheet)
    for pdf in pdfs + [make(CLASSIC, paper) for make in makers]:
        page = PdfReader(io.BytesIO(pdf)).pages[0]
        assert tuple(sorted(round(side) for side in page.mediabox[2:])) == SIZES[paper]
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/FontDescriptor"]


@pytest.mark.parametrize("book", shipped().values(), ids=lambda book: book.id)
def test_the_rules_and_the_score_sheet_are_one_page_each(book):
    # Letter is the shorter, and sideways A4 is.
    rules = book.rules(max(book.players))
    card = Printed(printing.rule_card(rules, Paper.LETTER))
    assert len(card.pages) == 1
    assert min(card.sizes) >= 8.5
    for section in summary(rules).sections:
        assert all(in_table_words(line.text, rules) in card.text for line in section.lines)
    sheet = Printed(printing.score_sheet(rules, Paper.A4))
    assert (len(sheet.pages), min(sheet.sizes)) == (1, 10)


@pytest.mark.parametrize("paper", Paper)
def test_so_are_those_of_a_club_with_every_house_rule(paper):
    rules = load_documents(read_documents(EVERY_HOUSE_RULE), shipped()).books["everything"].rules()
    for make in (printing.rule_card, printing.score_sheet):
        printed = Printed(make(rules, paper))
        assert len(printed.pages) == 1
        assert min(printed.sizes) >= 7
        assert "Wędrowcy" in printed.text
        assert "Special hand" in printed.text


def test_a_club_s_own_words_are_printed_as_typed_and_never_too_small_to_read():
    def printed(*own_rules):
        hands = "[{name: Mixed pile <b>, shape: '7, 7', award: 900}]"
        text = f"id: ours\nextends: league\noptions: {{special_hand_list: {hands}}}"
        books = load_documents(
            read_documents(f"{text}\nown_rules: {[*own_rules]}"), shipped()
        ).books
        return Printed(printing.rule_card(books["ours"].rules(), Paper.LETTER))

    short = printed("Look back three cards in the pile & no more.")
    assert len(short.pages) == 1
    assert "(not checked by the trainer) Look back three cards in the pile & no more." in short.text
    assert "Mixed pile <b>: two groups of seven" in short.text
    assert "second-hand sources" in short.text
    long = printed(*(f"Rule {n}: {'no talking, ' * 23}" for n in range(20)))
    assert "Rule 19" in long.text and min(long.sizes) >= 7


def test_large_print_is_large():
    assert sorted(Printed(printing.large_rule_card(CLASSIC, Paper.A4)).sizes)[:2] == [9, 15]


def test_a_score_sheet_has_only_the_rows_and_figures_of_its_rules():
    def text(rules):
        return Printed(printing.score_sheet(rules, Paper.A4)).text

    classic, samba = text(CLASSIC), text(shipped()["samba"].rules())
    assert "Sambas (1,500)" in samba
    assert "Sambas" not in classic
    assert "15 with a score below 0; 50 from 0; 90 from 1,500; 120 from 3,000" in classic
    assert "Going out (250)" in text(CLASSIC.changed(going_out_bonus=250))
    assert "Deal 4" in classic
    assert "Deal 4" not in text(shipped()["classic"].rules(3))


def turned(pdf):
    """The text that is drawn on its side."""
    found = []

    def see(text, matrix, *_):
        found.extend(text.split() if abs(matrix[1]) > 0.5 else ())

    PdfReader(io.BytesIO(pdf)).pages[0].extract_text(visitor_text=see)
    return "".join(found)


@pytest.mark.parametrize(
    ("pile", "crosswise"),
    [("9c 2s 2c 6d", "2♠"), ("9c 6d Jk", "★Joker"), ("3h 9c", "3♡red"), ("9c 6d", "")],
)
def test_the_card_that_froze_the_pile_lies_crosswise(pile, crosswise):
    posed = own(f"kind: find-all\nposition: {{hand: A A A 2h 6, pile: {pile}}}")
    assert turned(printing.worksheet(Sheet("Tuesday", [posed], CLASSIC), Paper.A4)) == crosswise


def test_every_buried_card_that_a_discard_counts_is_drawn():
    work, _ = both(own("kind: discard\nposition: {hand: K Q 9 8 7 5, pile: 8 8 8 8 4 6}"))
    pile = work.partition("The pile")[2].partition("← top card")[0]
    assert "".join(filter(str.isdigit, pile)) == "888846"


def test_a_plan_is_printed_with_what_may_be_supposed_and_with_its_count():
    cards = "{hand: 2 K K 5 5, ours: [Q Q Q Q Q Q Q], theirs: [K K K K K]}"
    work, answers = both(own(f"kind: turn\ngoal: ready-to-go-out\nposition: {cards}"))
    assert "Suppose that nobody else melds before you draw." in work
    assert "Lay nothing. Discard a king." in answers
    assert "18 would let you go out" in answers


def test_paper_names_no_button():
    question = "Lay the aces, and tap “Check”."
    for text in both(
        own(f"kind: play\ngoal: open\nquestion: {question}\nposition: {{hand: A A A 9 6}}")
    ):
        assert "Lay the aces." in text and "Check" not in text
