"""What is said of a plan is tested with the options given, so that no weights come into it."""

from dataclasses import replace

import pytest

from tests.coach.positions import after_drawing, before_drawing, played, told
from tests.engine.game.tables import KINGS, claim, discard, lay
from trainer.bots import Option, Reason
from trainer.coach import Mistake, caution, choices, suggest
from trainer.coach.review.history import History
from trainer.coach.suggestion import recommend
from trainer.engine.game import Ask, Draw, Event, Happened

BIG = "4 5 6 7 8 9 10 J"
FOUR, QUEEN, NINE = discard("4"), discard("Q"), discard("9")


def test_taking_a_big_pile():
    hint = suggest(before_drawing("J J 9 8 5 4", ours=["K K K"], pile=f"{BIG} {BIG}"))
    assert hint.actions == (claim("J J J"),)
    assert hint.advice.startswith("Take the pile with your jacks: you win 16 cards")
    assert hint.runner_up.startswith("Drawing from the stock")


def test_a_draw_says_why_the_pile_is_out_of_reach_and_has_no_runner_up():
    hint = suggest(before_drawing("J 9 8 5 4", ours=["K K K"], pile="4 7"))
    assert hint.actions == (Draw(),)
    assert hint.advice == "Draw from the stock: you have no sevens to take the pile with."
    assert not hint.runner_up


def test_a_lay_down_comes_with_its_discard_and_its_point_is_made_once():
    view = after_drawing("K K 9 8 6 5 4", ours=["K K K K K"])
    hint = told(view, (0, lay("K K"), FOUR), (-212, FOUR))
    assert hint.actions == (lay("K K"), FOUR)
    assert hint.advice == (
        "Add two kings to your kings and discard a four: you make a natural canasta of kings,"
        " worth 500."
    )
    assert hint.runner_up == (
        "Laying nothing puts that off: about 200 points worse, by the computer's estimate."
    )


@pytest.mark.parametrize(
    ("players", "gap", "said"),
    [
        (4, 12, "is about as good, though it breaks up your pair of nines."),
        (4, 64, "pair of nines: about 60 points worse, by the computer's estimate."),
        (2, 64, "pair of nines: about 60 points worse, by the computer's rough estimate."),
    ],
)
def test_the_runner_up_is_given_its_due(players, gap, said):
    view = after_drawing("Q 9 9", players=players, ours=["K K K"], pile="")
    assert told(view, (0, QUEEN), (-gap, NINE)).runner_up.endswith(said)


def test_a_card_that_is_just_as_good_is_named_but_another_suit_is_not():
    view = after_drawing("Qs Qh J J 2", "samba", ours=["K K K"], pile="")
    hint = told(view, (0, discard("Qs")), (0, discard("Qh")), (-3, discard("J")))
    assert "queen" not in hint.runner_up and "jack" in hint.runner_up


def test_going_out_is_weighed_whichever_way_it_falls():
    view = after_drawing("9 9 9 4", ours=[KINGS, "Q Q Q Q Q Q"], then="4 5 6")
    out, stay = (lay("9 9 9"), FOUR), (FOUR,)
    going = told(view, (0, *out), (-100, *stay))
    assert going.advice == "Go out: you catch your opponents with six cards in hand."
    assert going.runner_up.startswith("Playing on gives them time to meld")
    staying = told(view, (0, *stay), (-5, NINE), (-100, *out))
    assert staying.advice.startswith("Play on, discarding a four: you are close to finishing")
    assert staying.runner_up.startswith("Going out")
    hint = suggest(view)
    assert "going out" in hint.runner_up.lower() or hint.advice.startswith("Go out")


def test_no_points_are_quoted_where_the_game_is_at_stake():
    hint = suggest(after_drawing("9 9 9 4", ours=[KINGS], totals=(4900, 0)))
    assert hint.advice == "Go out: it should win you the game."
    assert "points" not in hint.runner_up


def test_a_slight_risk_gets_one_sentence_and_a_grave_one_its_count():
    slight = told(after_drawing("Q 4", "american", ours=["K K K"], pile="5"), (0, FOUR))
    assert len(slight.facts) == 1 and len(slight.facts[0].split()) < 30
    view = after_drawing("Q 4", ours=["K K K"], theirs=["A A A"], pile=BIG)
    assert "fours are unseen" in told(view, (0, FOUR)).facts[-1]


def test_a_lesson_once_given_gives_way():
    view, said = after_drawing("B3 9 9", ours=["K K K"], pile=BIG), []
    for _ in range(3):
        said.append(told(view, (0, discard("B3"))).advice)
        thrown = Event(Happened.DISCARDED, 0, (discard("B3").card,))
        view = replace(view, events=(*view.events, thrown))
    assert said == [
        "Discard a black three: nobody can take the pile while it is on top.",
        "Discard a black three: it blocks the pile for a turn.",
        "Discard a black three: it keeps the next player from a pile of nine cards.",
    ]


@pytest.mark.parametrize(("gap", "warned"), [(-200, False), (20, False), (200, True)])
def test_a_warning_needs_the_masters_agreement(monkeypatch, gap, warned):
    options = [Option((lay("K K"), FOUR), gap, Reason.CANASTA), Option((FOUR,), 0, Reason.OTHER)]
    options.sort(key=lambda option: -option.value)
    monkeypatch.setattr(choices, "weigh", lambda *_: options)
    by_action = {type(option.action): option for option in options}
    monkeypatch.setattr(choices, "appraise", lambda _, action, __: by_action[type(action)])
    word = caution(after_drawing("K K 9 9 9 8 6 5 4", ours=["K K K K K"]), [FOUR])
    assert (word and word.mistake) is (Mistake.CANASTA_MISSED if warned else None)


def test_nothing_is_suggested_out_of_turn_or_after_the_deal():
    game = played()
    first = History.of(game, 0).states[0]
    assert suggest(first.view((first.to_act + 1) % 4)).actions == ()
    assert suggest(game.deal.view(game.deal.to_act)).actions == ()


def test_a_question_to_partner_gives_the_score_as_it_stands_and_going_out_as_it_would_be():
    view = after_drawing("9 9 9 4", ours=[KINGS])
    asking = recommend(view, Option((Ask(),), 0, Reason.ASK, goes_out=True), [])
    going = told(view, (0, lay("9 9 9"), FOUR))
    assert "On the table, your side now has 570 against 0." in asking.facts
    assert "On the table, your side would have 600 against 0." in going.facts
