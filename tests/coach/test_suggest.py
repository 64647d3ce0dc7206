from random import Random

import pytest

from tests.coach.positions import after_drawing, before_drawing, played
from tests.engine.game.tables import claim, lay
from trainer.coach import caution, suggest
from trainer.coach.history import History
from trainer.coach.reasons import holding_back
from trainer.engine.game import Deal, Discard, Draw, act, redeal

TABLES = [("classic", 2), ("classic", 4), ("american", 4), ("bolivia", 4)]
TABLES += [("league", 4), ("whitnack", 4)]


def test_taking_a_big_pile():
    hint = suggest(before_drawing("J J 9 8 5 4", ours=["K K K"], pile="4 5 6 7 8 9 10 J"))
    assert hint.actions == (claim("J J J"),)
    assert hint.facts[0] == "The pile holds eight cards."
    assert hint.advice.startswith("Take the pile, laying J J J. Canastas need cards")


def test_a_draw_says_why_the_pile_is_out_of_reach():
    hint = suggest(before_drawing("J 9 8 5 4", ours=["K K K"], pile="4 7"))
    assert hint.actions == (Draw(),)
    assert hint.facts == (
        "To take the pile you must meld the seven on top of it. You hold no sevens, and that is"
        " too few.",
    )


def test_a_lay_down_comes_with_its_discard():
    hint = suggest(after_drawing("K K 9 8 6 5 4", ours=["K K K K K"]))
    assert hint.actions[0] == lay("K K")
    assert isinstance(hint.actions[1], Discard)
    assert "You get a natural canasta of kings, with a bonus of 500." in hint.facts
    assert hint.advice.startswith("Lay two kings on the kings.")


def test_a_canasta_that_is_put_off_is_named():
    ours = ["6 6 6 6 6 Jk Jk", "8 8 8 8 8 8 8", "4 4 4 4 4"]
    hint = suggest(after_drawing("A A K K 10 9 4 2", "american", ours=ours, pile="5 9 Q J 6"))
    assert hint.advice.startswith("Lay nothing for now. The canasta can wait, and is worth more")
    assert hint.facts[0] == (
        "You could lay a four and a two on the fours, and make a mixed canasta of fours,"
        " with a bonus of 300."
    )


def test_a_natural_canasta_is_not_called_worth_more_where_it_pays_the_same():
    same = {"natural_canasta_bonus": 300}
    view = after_drawing("K K 10 9 4 2", "american", options=same, ours=["4 4 4 4 4"])
    (fact,), reason = holding_back(view, view.hand[0])
    assert "make a mixed canasta of fours" in fact
    assert "worth more" not in reason


def test_nothing_is_suggested_out_of_turn_or_after_the_deal():
    game = played()
    first = History.of(game, 0).states[0]
    assert suggest(first.view((first.to_act + 1) % 4)).actions == ()
    assert suggest(game.deal.view(game.deal.to_act)).actions == ()


@pytest.mark.parametrize(("book", "players"), TABLES)
def test_a_suggestion_is_legal_unwarned_and_blind_to_hidden_cards(book, players):
    history = History.of(played(book, players), 0)
    decisions = history.decisions(0)
    for decision in decisions[:: max(4, len(decisions) // 7)]:
        deal, view = history.states[decision.step], decision.view
        hint = suggest(view)
        assert hint.facts and hint.advice
        assert caution(view, hint.actions) is None
        other = redeal(view, Random(decision.step))
        assert other.stock != deal.stock or len(deal.stock) < 2
        assert suggest(other.view(0)) == hint
        assert caution(other.view(0), [decision.action]) == caution(view, [decision.action])
        for action in hint.actions:
            deal, other = act(deal, action), act(other, action)
            assert isinstance(deal, Deal) and isinstance(other, Deal)
