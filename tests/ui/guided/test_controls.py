"""What the guide says and offers, from the first draw to the finish."""

import pytest

from tests.support import guided_deals
from tests.support.guided_deals import STACKED, TABLES, scenes, script_of
from tests.ui.game.support import press
from trainer.content.deals.plan import plan
from trainer.content.deals.script import Cue
from trainer.engine.cards import Rank
from trainer.engine.game import Discard, play_of
from trainer.rulebooks import shipped
from trainer.ui.table import CHECK, DRAW, UNDO, Allow
from trainer.ui.table.buttons import SUGGEST

CLASSIC, AMERICAN = shipped()["classic"].rules(), shipped()["american"].rules()


def sit(lesson, rules):
    return guided_deals.sit(script_of(lesson, rules), rules)


def heard(controls):
    said = " ".join(step.say for scene in scenes(controls) for step in scene.guide)
    return {cue for cue, words in controls.script.says.items() if words in said}


@pytest.mark.slow
@pytest.mark.parametrize("lesson", STACKED)
def test_the_guide_has_a_few_words_for_every_choice_at_every_table(lesson):
    # test_deals plays them all. The words differ by the rulebook, and by having a partner.
    for rules in (r for r in TABLES if r.players == 4 or (r.players == 2 and r.draw > 1)):
        controls = sit(lesson, rules)
        for scene in scenes(controls):
            assert scene.guide or controls.match.their_turn, rules
            assert all(len(step.say.split()) <= 30 for step in scene.guide), scene.guide
        assert scene.guide[0].say == controls.script.says[Cue.DONE]


def test_each_table_hears_of_its_own_rules():
    classic, american = (heard(sit("first-deal", rules)) for rules in (CLASSIC, AMERICAN))
    assert {Cue.START, Cue.OPEN, Cue.PARTNER_ADDS, Cue.TAKE_PILE, Cue.CANASTA_MADE} <= classic
    assert american - classic == {Cue.OPEN_WILD, Cue.TALON, Cue.PARTNER_CANASTA, Cue.ASK}


@pytest.mark.parametrize(("book", "players"), [("classic", 2), ("whitnack", 2)])
def test_only_the_first_canasta_is_called_the_first(book, players):
    controls = sit("first-deal", shipped()[book].rules(players))
    said = [step.say for scene in scenes(controls) for step in scene.guide]
    assert sum("Your first canasta!" in words for words in said) == 1
    assert any(controls.script.says[Cue.ANOTHER_CANASTA] in words for words in said)


def test_hand_and_foot_hears_of_the_foot_and_whitnack_of_partners_books():
    plain, whitnack = (
        heard(sit("first-deal", shipped()[book].rules())) for book in ("hand-and-foot", "whitnack")
    )
    assert {Cue.FOOT, Cue.TAKE_FOOT, Cue.ANOTHER_CANASTA, Cue.GO_OUT} <= plain
    assert whitnack - plain == {Cue.PARTNER_FOOT, Cue.PARTNER_CANASTA}


def test_the_table_takes_up_each_word_as_the_guide_says_it():
    controls = guided_deals.sit(script_of("first-deal", CLASSIC), CLASSIC, frozenset())
    labels = [set(scene.display.labels.of(scene.position).values()) for scene in scenes(controls)]
    assert {"Stock", "Face up", "Our cards down", "50 needed to start"} <= labels[0]
    assert {"Stock", "Pile", "Our melds", "Canasta"} <= labels[-1]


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
