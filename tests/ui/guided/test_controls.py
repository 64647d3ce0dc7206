"""What the guide says and offers, from the first draw to the finish."""

import pytest

from tests.support.guided_deals import STACKED, TABLES, script_of
from tests.ui.play.support import press
from trainer.content.deals.plan import plan
from trainer.content.deals.script import Cue
from trainer.engine.cards import Rank
from trainer.engine.game import Discard
from trainer.rulebooks import shipped
from trainer.ui.guided.controls import FINISH, GuidedControls, GuidedMatch
from trainer.ui.pages.play.saved import OpenGame
from trainer.ui.pages.play.scene import ACTIONS, NEXT, SCORE, SUGGEST
from trainer.ui.pages.play.verdicts import play_of
from trainer.ui.table import CHECK, DRAW, UNDO, Allow

CLASSIC, AMERICAN = shipped()["classic"].rules(), shipped()["american"].rules()
LABELS = {action: label for label, action in ACTIONS.items()}


def sit(lesson, rules):
    script = script_of(lesson, rules)
    return GuidedControls(OpenGame(lesson, GuidedMatch.of(script, rules)), script=script)


def scenes(controls):
    """Does as the guide says, with only the buttons on the table."""
    while True:
        yield (scene := controls.scene(wait=1))
        if scene.main in (FINISH, SCORE):
            return
        if controls.match.their_turn:
            press(controls, NEXT)
            continue
        actions = plan(controls.story, controls.match.view).actions
        press(controls, LABELS.get(actions[0], CHECK), *actions)


def heard(controls):
    said = " ".join(step.say for scene in scenes(controls) for step in scene.guide)
    return {cue for cue, words in controls.script.says.items() if words in said}


@pytest.mark.slow
@pytest.mark.parametrize("lesson", STACKED)
def test_the_guide_has_a_few_words_for_every_choice_at_every_table(lesson):
    for rules in TABLES:
        controls = sit(lesson, rules)
        for scene in scenes(controls):
            assert scene.guide or controls.match.their_turn, rules
            assert all(len(step.say.split()) <= 30 for step in scene.guide), scene.guide
        assert scene.guide[0].say == controls.script.says[Cue.DONE]


def test_each_table_hears_of_its_own_rules():
    classic, american = (heard(sit("first-deal", rules)) for rules in (CLASSIC, AMERICAN))
    assert {Cue.START, Cue.OPEN, Cue.PARTNER_ADDS, Cue.TAKE_PILE, Cue.CANASTA_MADE} <= classic
    assert american - classic == {Cue.OPEN_WILD, Cue.TALON, Cue.PARTNER_CANASTA, Cue.ASK}


def test_the_table_waits_while_partner_adds():
    controls = sit("first-deal", CLASSIC)
    words = controls.script.says[Cue.PARTNER_ADDS]
    (scene,) = (s for s in scenes(controls) if s.guide and s.guide[0].say == words)
    assert scene.wait is None
    assert len(scene.position.ours[0]) == 6


def test_a_newcomer_is_offered_only_the_draw_at_first():
    scene = sit("first-deal", CLASSIC).scene()
    assert scene.allow == Allow.DRAW
    assert not scene.extras
    assert [step.place for step in scene.guide] == ["stock"]


def test_after_an_unexpected_discard_the_guide_carries_on_and_undo_goes_back():
    controls = sit("first-deal", CLASSIC)
    press(controls, DRAW)
    before = controls.scene()
    king = next(card for card in controls.match.view.hand if card.rank is Rank.KING)
    press(controls, CHECK, Discard(king))
    press(controls, UNDO)
    assert controls.scene().guide == before.guide
    press(controls, CHECK, Discard(king))
    assert {Cue.OPEN, Cue.CANASTA_MADE, Cue.DONE} <= heard(controls)


def test_a_chapters_deal_points_at_nothing_until_a_suggestion_is_asked_for():
    controls = sit("pile-deal", CLASSIC)
    press(controls, DRAW)
    (step,) = controls.scene().guide
    assert step.say == controls.script.says[Cue.THREE]
    assert not (step.cards or step.place)
    said = press(controls, SUGGEST)
    assert said.show == play_of(plan(controls.story, controls.match.view).actions)
    assert "5 5 5 Joker" in said.lines[0]
