import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.game.tables import KINGS, claim, discard, lay, ranks, rules, table
from tests.support.examples import examples
from tests.ui.game.support import move_on, press, sit, sit_at, to_my_turn
from trainer.engine.game import Ask, Draw, GameStage, Refusal, Why, redeal
from trainer.ui.game import game_log
from trainer.ui.game.match import Match
from trainer.ui.game.scene import ASK, NEXT, SCORE
from trainer.ui.game.verdicts import GO_ON, THINK_AGAIN
from trainer.ui.table import CHECK, DRAW, UNDO, Tone
from trainer.ui.table.buttons import SUGGEST

TABLES = [
    ("classic", 3),
    ("league", 4),
    ("samba", 4),
    ("jaques", 6),
    ("hand-and-foot", 4),
    ("whitnack", 2),
]


def all_that_is_sent(controls):
    match = controls.match
    scene = controls.scene()
    return json.dumps([scene.data(), scene.moment, game_log.log(match), game_log.summary(match)])


@pytest.mark.slow
@pytest.mark.parametrize(("book", "players"), TABLES)
@examples(1)
@given(seed=st.integers(1, 10**6))
def test_a_deal_is_played_by_its_buttons_and_shows_nothing_of_the_hidden_cards(book, players, seed):
    controls, random = sit(rules(book, players), str(seed)), Random(seed)
    while not controls.match.deal_over:
        match = controls.match
        if match.my_turn:
            redealt = replace(match.game, deal=redeal(match.view, random))
            twin = replace(
                controls, game=replace(controls.game, match=replace(match, game=redealt))
            )
            assert all_that_is_sent(twin) == all_that_is_sent(controls)
        said = move_on(controls)
        assert controls.match is not match, said
    assert controls.match.finished
    assert controls.scene().choices == [SCORE]


def test_an_illegal_play_is_explained_and_changes_nothing():
    controls = sit_at(table(rules(), "Q Q Q 5 5 5 2 K 9"))
    press(controls, DRAW)
    before = controls.match
    said = press(controls, CHECK, lay("Q Q Q", "5 5 5"), discard("9"))
    assert said.tone is Tone.ILLEGAL
    assert "45" in said.lines[0].text
    assert said.lines[0].source
    assert "65" in said.lines[-1].text
    assert controls.match is before


def test_a_lay_down_stays_open_until_the_discard_and_both_are_undone_together():
    controls = sit_at(table(rules(), "A A A 5 5 5 K 9"))
    start = controls.match.game
    press(controls, DRAW)
    drawn = controls.match.game
    assert press(controls, CHECK, lay("A A A")).tone is Tone.SOLVED
    assert controls.match.game is drawn

    press(controls, CHECK, lay("A A A", "5 5 5"), discard("9"))
    assert controls.scene().news == "You laid A A A and 5 5 5. You discarded a nine."
    press(controls, NEXT)
    assert controls.scene().news == "Left opponent drew one card from the stock."
    assert controls.match.play(Draw()) == Refusal(Why.NOT_YOUR_TURN)

    assert press(controls, UNDO).show.lay == lay("A A A", "5 5 5").groups
    assert controls.match.game is drawn
    press(controls, UNDO)
    assert controls.match.game is start
    assert UNDO not in controls.scene().buttons


def test_after_an_undo_the_same_play_gets_the_same_reply():
    controls = to_my_turn(sit(rules()))
    press(controls, DRAW)
    replies = []
    for _ in range(2):
        move_on(controls)
        replies.append(to_my_turn(controls).match.game.actions)
        press(controls, UNDO)
    assert replies[0] == replies[1] != controls.match.game.actions


def test_the_pile_comes_into_the_hand_marked_as_new():
    controls = sit_at(table(rules(), "8 8 K 4", ours=["Q Q Q"], pile="7 9 8"))
    press(controls, CHECK, claim("8 8 8"))
    assert ranks(controls.scene().drawn) == "7 9"


def test_the_log_tells_of_a_top_card_that_goes_straight_onto_a_meld():
    controls = sit_at(table(rules(), "8 K 4", ours=["Q Q Q"], pile="Q"))
    press(controls, CHECK, claim("Q"))
    news = "You took the pile by laying just the top card: a queen on the queens."
    assert controls.scene().news == news


def test_the_log_names_the_meld_that_a_lone_card_joined():
    controls = sit_at(table(rules(), "Q 8 K 4", ours=["Q Q Q"]))
    press(controls, DRAW)
    press(controls, CHECK, lay("Q"), discard("8"))
    assert controls.scene().news == "You laid a queen on the queens. You discarded an eight."


def test_a_three_and_a_talon_are_told_to_their_owner_and_only_counted_for_the_others():
    deal = table(
        rules("american", special_hands=True),
        "A A A K K K Q Q Q Jk 4 5 6",
        stock="R3 9 J 10 10 8" + " 4" * 20,
    )
    mine = sit_at(deal)
    press(mine, DRAW)
    assert mine.scene().choices == ["Keep the three", "Lay out the three"]
    assert mine.scene().main == "Lay out the three"
    press(mine, "Lay out the three")
    assert mine.scene().news == "You laid out a red three. You drew a nine in its place."
    press(mine, CHECK, lay("A A A", "K K K", "Q Q Q Jk"), discard("4"))
    assert mine.scene().news.endswith("You drew the talon: a jack, two tens and an eight.")
    theirs = sit_at(mine.match.game.deal, player=1)
    assert game_log.log(theirs.match)[0].endswith("Right opponent drew the talon: four cards.")


def test_a_lay_down_that_replaces_a_kept_three_waits_for_its_discard():
    controls = sit_at(table(rules("american", special_hands=True), "A A A K K K Q Q Q Jk 4 5 R3"))
    press(controls, "Keep the three")
    press(controls, DRAW)
    assert "Lay out the three" in controls.scene().extras
    press(controls, CHECK, lay("A A A", "K K K", "Q Q Q Jk"), discard("4"))
    assert controls.match.view.stage is GameStage.DISCARD
    assert controls.scene().news.endswith("You drew a five in its place.")


def test_partner_answers_at_once_and_asks_in_turn():
    deal = table(rules(), "K K", stock="K 4 5 6", ours=[KINGS])
    controls = sit_at(deal)
    press(controls, DRAW)
    assert "Partner said" in press(controls, ASK).lines[0]
    assert controls.match.my_turn
    assert ASK not in controls.scene().buttons

    partner = sit_at(deal, player=2)
    partner.game.match = partner.match.replay([Draw(), Ask()])
    assert partner.scene().news == "Partner asked, “May I go out?”"
    press(partner, "Yes, go out")
    assert game_log.log(to_my_turn(partner).match)[0].endswith("Partner went out.")


@pytest.mark.parametrize(
    ("players", "hand", "ours", "offered"),
    [
        (4, "K K", [KINGS], True),
        (4, "Q Q Q", [KINGS], True),
        (4, "Q 9 8", [KINGS], False),
        (4, "K K", ["K K K"], False),
        (3, "K K", [KINGS], False),
    ],
)
def test_may_i_go_out_is_offered_only_to_a_partner_who_could(players, hand, ours, offered):
    controls = sit_at(table(rules("classic", players), hand, stock="4 5 6", ours=ours))
    press(controls, DRAW)
    assert (ASK in controls.scene().buttons) is offered


def test_with_the_stock_gone_a_forced_pile_cannot_be_passed():
    forced = sit_at(table(rules(), "9 5 4", stock="", ours=["Q Q Q"], pile="7 Q"))
    assert DRAW not in forced.scene().buttons
    assert "must take the pile" in press(forced, "End the deal").lines[0]
    free = sit_at(table(rules(), "9 9 5 4", stock="", ours=["Q Q Q"], pile="7 9"))
    press(free, "End the deal")
    assert free.match.deal_over


def test_the_coach_speaks_once_and_leaves_the_choice():
    deal = table(rules(), "K K K 9 9 5 4", ours=["K K K K"], pile="4 5 6 7 8 9 10 J Q 4 5 6 K")
    controls = sit_at(deal)
    said = press(controls, SUGGEST)
    assert [line.label for line in said.lines] == ["", "Runner-up"] and said.why
    assert controls.match.suggested
    for answer, stage in ((GO_ON, GameStage.MELD), (THINK_AGAIN, GameStage.DRAW)):
        controls = sit_at(deal)
        word = press(controls, DRAW, coached=True)
        assert [line.label for line in word.lines] == ["Facts", "Advice"]
        assert controls.match.game.deal is deal
        press(controls, answer, coached=True)
        assert controls.match.view.stage is stage
    assert press(controls, DRAW, coached=True) is None
    assert controls.match.view.stage is GameStage.MELD


def test_a_game_for_five_goes_to_its_target_and_every_deal_can_be_shared():
    controls = sit(rules("laws-1950", 5, target=4500), one_deal=False)
    seats = []
    while not controls.match.finished:
        controls.next_deal()
        match = controls.match
        seats.append(match.seat)
        setup, seed = match.shared()
        guest = Match.start(setup, match.game.rules, seed)
        assert guest.game.deal.hands == match.game.deal.hands
        assert guest.game.deal.stock == match.game.deal.stock
        assert guest.game.deal.to_act == match.game.deal.to_act
        assert guest.seat == (match.seat or 0)
        if match.seat is None:
            assert controls.scene().data()["cards"] == {}
        while not controls.match.deal_over:
            move_on(controls)
    assert seats[:3] == [0, None, 2]
    assert controls.match.game.winner is not None
