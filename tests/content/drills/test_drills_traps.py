"""The makers, on positions small enough to work out by hand."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from tests.support import play, position
from tests.support.examples import examples
from trainer.content.drills import at_the_table, discards, scores, traps
from trainer.content.drills.dealer import Dealer
from trainer.content.drills.likely_plays import Situation
from trainer.content.drills.pack import MisdealError
from trainer.content.drills.situations.going_out import way_out
from trainer.content.drills.stable_random import StableRandom
from trainer.content.exercise import Goal
from trainer.engine.scoring import score_side
from trainer.rulebooks import shipped


def situation(where, *tries):
    return Situation(where, [play(**parts) for parts in tries], "")


def right(question):
    return next(choice["text"] for choice in question.choices if choice["right"])


def test_an_opening_five_short_is_named_with_its_sum():
    hand = situation(position("Q Q Q 5 5 5 5 9 8 6"), {"lay": ["Q Q Q", "5 5 5"]})
    assert traps.find_some(hand).explanation == (
        "It is tempting to lay Q Q Q and 5 5 5, but that is 5 points short. "
        "Q Q Q is 30 and 5 5 5 is 15: 45 of the 50 you need to open."
    )
    assert traps.find_none(hand) is None
    assert traps.refused(hand).expect == "below-minimum"


def test_a_try_that_tempts_nobody_is_no_trap():
    assert traps.find_none(situation(position("5 5 5 K 9 8"), {"lay": ["5 5 5"]})) is None


def test_too_many_answers_are_not_asked_for():
    hand = situation(position("K K K Q Q Q 9 9 2 2 5 4"), {"lay": ["K K 2"]})
    assert traps.find_some(hand) is None


def test_the_same_claim_is_a_trap_or_a_surprise_by_the_pile_and_the_rules():
    def claim(pile, **keys):
        where = position("9 2 K 5 4", stage="draw", ours=["A A A"], pile=pile, **keys)
        return situation(where, {"claim": ["9 9 2"]})

    assert "crosswise" in traps.refused(claim("Jk 6 9")).explanation
    assert traps.refused(claim("6 9")) is None
    assert (
        "one nine and a wild card are as good as a pair" in traps.allowed(claim("6 9")).explanation
    )
    assert traps.allowed(claim("6 9", rules="american")) is None


def test_the_other_sides_meld_is_named_as_the_trap():
    hand = situation(position("9 9 K 5", ours=["A A A"], theirs=["9 9 9"]), {"lay": ["9 9"]})
    assert "The other side's nines are no help" in traps.refused(hand).explanation


def test_a_legal_try_that_falls_short_is_told_by_how_much():
    hand = situation(position("K K 5 5 2 9 A", ours=["A A A"]))
    said = traps.reaching(Goal.MOST_POINTS)(hand).explanation
    assert "it comes to 40 points, and 60 can be laid" in said


def test_going_out_turns_on_the_canasta():
    yes = traps.can_go_out(way_out(position("8 8 8 2 5", ours=["K K K K K K", "Q Q Q"])))
    no = traps.can_go_out(way_out(position("8 8 8 2 5", ours=["K K K K K", "Q Q Q"])))
    assert (right(yes), right(no)) == ("Yes, I can go out", "No, I can't")
    assert yes.explanation.startswith(
        "You can lay 8 8 8, and a two on the kings, then discard a five"
    )
    assert no.explanation.endswith("your side needs a canasta, and it has none.")


def test_a_discard_needs_a_clear_answer_and_tells_the_learner_the_pile():
    table = {"ours": ["A A A"], "theirs": ["Q Q Q Q Q"], "next_cards": 9}
    question = discards.safest_discard(position("K K 9 6 5", pile="K K K 8", **table))
    assert question.expect == "K"
    assert "three kings and an eight" in question.words
    assert question.explanation.startswith("The six is tempting")
    assert discards.safest_discard(position("K J 9 6 5", pile="8 4", **table)) is None


def test_their_meld_is_a_sure_gift_only_while_the_pile_is_not_frozen():
    def gift(pile):
        where = position("Q K 9 6", theirs=["Q Q Q Q Q"], pile=pile, next_cards=9)
        return right(discards.sure_gift(where, StableRandom("")))

    assert (gift("8 4"), gift("2 4")) == ("A queen", "None of them")


def test_unseen_cards_are_counted_everywhere():
    where = position("K 5", theirs=["K K K 2"], pile="K 8", next_holds="K")
    question = discards.unseen_cards(where, StableRandom(""))
    assert right(question) == "Two"
    assert "8 − 1 − 3 − 1 − 1 = 2" in question.explanation


CLASSIC = shipped()["classic"].rules(4)


def dealt(recipe):
    def question(seed):
        with suppress(MisdealError):
            return recipe(Dealer(CLASSIC, StableRandom(str(seed))))
        return None

    return st.integers(min_value=0).map(question).filter(bool)


def figures(text):
    words = text.replace(",", "").replace("−", "-").replace(".", " ").split()
    return [int(word) for word in words if word.removeprefix("-").isdecimal()]


@examples(30)
@given(dealt(scores.side_with_threes))
def test_a_miscount_differs_from_the_score(question):
    *_, wrong, total = figures(question.explanation)
    assert wrong != total == score_side(question.side).total


@examples(30)
@given(dealt(at_the_table.next_minimum))
def test_the_next_minimum_follows_from_the_figures_in_the_question(question):
    had, more = figures(question.words)
    total = had - more if "lost" in question.words else had + more
    wanted = 15 if total < 0 else 50 if total < 1500 else 90 if total < 3000 else 120
    assert right(question) == str(wanted)


@examples(30)
@given(dealt(at_the_table.who_has_won))
def test_the_winner_follows_from_the_figures_in_the_question(question):
    had, more, they_had, their_more = figures(question.words)
    ours, theirs = had + more, they_had + their_more
    assert max(had, they_had) < 5000
    leader = "Your side" if ours > theirs else "The other side"
    assert right(question).startswith(leader if max(ours, theirs) >= 5000 else "Nobody")
