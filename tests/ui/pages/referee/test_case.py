import pytest

from tests.support.tab import Tab
from trainer.engine.play import Play
from trainer.engine.position import Stage
from trainer.files.problems import InputError
from trainer.formats.positions import play_from, position_from
from trainer.rulebooks import shipped
from trainer.ui.pages.referee.case import Case, RefereeTab
from trainer.ui.widgets.position_draft import Draft
from trainer.ui.widgets.position_editor import problems_in

KINGS = play_from({"lay": ["K K K"], "discard": "4"})


def case_with(play, **written):
    position = position_from({"hand": "K K K 9 4", "pile": "5 K", **written}, shipped())
    case = Case(Draft.of(position), position=position)
    case.stage(play)
    return case


def settle(case):
    case.settle(case.draft.position(shipped()))
    return case


@pytest.mark.parametrize(
    ("key", "value", "kept"),
    [
        ("hand", "K K K 9 4 2", True),
        ("pile", "7", True),
        ("rules", "club", True),
        ("hand", "K K 9 4", False),
        ("hand", "K K K 9", False),
        ("stage", "draw", False),
    ],
)
def test_a_play_outlives_any_change_that_leaves_its_cards(key, value, kept):
    case = case_with(KINGS)
    # As while a meld is half tapped in.
    case.settle(None)
    case.draft.set(key, value)
    assert settle(case).play == (KINGS if kept else None)


def test_taking_the_pile_goes_back_before_the_draw_with_the_cards_that_are_down():
    case = case_with(KINGS, may_discard="no")
    case.take_pile(KINGS)
    position = settle(case).position
    assert (position.stage, position.may_discard) == (Stage.DRAW, True)
    assert case.laid_out == (play_from({"claim": ["K K K K"]}), False)


def test_a_listed_play_is_tried_at_the_stage_that_it_belongs_to():
    claim = play_from({"claim": ["K K K"]})
    case = case_with(KINGS)
    case.try_play(claim)
    assert (settle(case).position.stage, case.tab) == (Stage.DRAW, RefereeTab.TRY)
    assert case.laid_out == (claim, True)
    case.try_play(KINGS)
    assert (settle(case).position.stage, case.play) == (Stage.MELD, KINGS)


def test_a_verdict_stands_only_until_a_card_is_moved():
    case = case_with(None)
    case.check(KINGS)
    case.stage(KINGS)
    assert case.checked
    case.stage(Play(lay=KINGS.lay))
    assert not case.checked


def test_a_problem_names_the_box_on_the_page_and_no_key():
    with pytest.raises(InputError) as refused:
        Draft({"hand": "K", "their_score": "x", "stage": "banana"}).position(shipped())
    stage, score = problems_in(refused.value).split("\n\n")
    assert stage.startswith('"banana" is not')
    assert score.startswith("Their score: A whole number")


@pytest.mark.slow
def test_a_tap_that_carries_the_address_before_last_keeps_the_case():
    tab = Tab("referee?hand=K-K-K-9-4&pile=5&show=try", {})
    case = tab.app.session_state["referee-case"]
    case.stage(play_from({"lay": ["K K K"]}))
    before_last = dict(tab.run().app.query_params)
    case.stage(KINGS)
    assert tab.run().app.query_params != before_last
    tab.app.query_params = before_last
    tab.app.radio[0].set_value(RefereeTab.DISCARDS)
    now = tab.run().app.session_state["referee-case"]
    assert (now.tab, now.play) == (RefereeTab.DISCARDS, KINGS)


@pytest.mark.slow
def test_a_change_that_comes_with_an_old_address_reaches_the_link():
    tab = Tab("referee?hand=Q-9-9&show=setup", {})
    case = tab.app.session_state["referee-case"]
    case.written = None
    case.draft.set("hand", "Q 9 9 2 4")
    assert "Q-9-9-2-4" in str(tab.run().app.query_params)
