import pytest

from tests.coach.positions import after_drawing, before_drawing
from tests.engine.game.tables import claim, discard, lay
from trainer.bots import Option, Reason
from trainer.coach.contrast import why_better
from trainer.coach.slips import Slip
from trainer.coach.turn_names import name, name_beside
from trainer.coach.turns import WholeTurn
from trainer.content.themes import Theme
from trainer.engine.game import Draw

KINGS = {"ours": ["K K K K K"]}
BIG = "4 5 6 7 8 9 10 J"


def turn(*actions, out=False):
    return Option(actions, 0, Reason.OTHER, goes_out=out)


CASES = {
    "Drawing from the stock leaves eight cards for someone else to take.": (
        Slip.PILE_LEFT,
        before_drawing("J J 9 8 5 4", ours=["K K K"], pile=BIG),
        turn(claim("J J J"), discard("4")),
        turn(Draw()),
    ),
    "Taking the pile with a jack and a two spends one wild card on a small pile.": (
        Slip.POOR_PILE,
        before_drawing("J 2 9 8 5 4", ours=["K K K"], pile="J"),
        turn(Draw()),
        turn(claim("J J 2"), discard("4")),
    ),
    "Laying nothing puts off a natural canasta of kings.": (
        Slip.CANASTA_MISSED,
        after_drawing("K K 9 8 6 5 4", **KINGS),
        turn(lay("K K"), discard("4")),
        turn(discard("4")),
    ),
    "Discarding a nine lets the next player take a pile of nine cards.": (
        Slip.RISKY_DISCARD,
        after_drawing("Q 9 8 6 3c", theirs=["9 9 9"], pile=BIG, **KINGS),
        turn(discard("3c")),
        turn(discard("9")),
    ),
    "Playing on gives your opponents time to finish the nines.": (
        Slip.OUT_TOO_LATE,
        after_drawing("K K 4", theirs=["9 9 9 9 9 9"], **KINGS),
        turn(lay("K K"), discard("4"), out=True),
        turn(discard("4")),
    ),
    "Going out leaves your queens one card short of a canasta.": (
        Slip.OUT_TOO_SOON,
        after_drawing("K K 4", ours=["K K K K K", "Q Q Q Q Q Q"]),
        turn(discard("4")),
        turn(lay("K K"), discard("4"), out=True),
    ),
    "Discarding a four leaves you holding three sevens, at risk of a penalty.": (
        Slip.PENALTY,
        after_drawing("7 7 7 9 5 4", "american", pile="5", **KINGS),
        turn(discard("7")),
        turn(discard("4")),
    ),
}


@pytest.mark.parametrize("sentence", CASES)
def test_the_main_difference_is_put_in_words(sentence):
    kind, view, better, worse = CASES[sentence]
    found = why_better(view, better, worse)
    assert (found.kind, found.sentence) == (kind, sentence)


def test_nothing_is_made_up_for_two_discards_that_are_alike():
    view = after_drawing("Q J 5 5", pile="4", **KINGS)
    assert why_better(view, turn(discard("Q")), turn(discard("J"))) is None


def test_a_turn_is_named_whole_or_by_what_differs():
    view = after_drawing("K K 9 9 9 5 4", **KINGS)
    kings, both = (
        WholeTurn(view, turn(lay(cards), discard("4"))) for cards in ("K K", "K K, 9 9 9")
    )
    assert name(kings) == "add two kings to your kings and discard a four"
    assert name_beside(both, kings) == "lay three nines as well"
    assert name_beside(kings, both) == "keep back three nines"


@pytest.mark.parametrize("kind", Slip)
def test_every_kind_has_a_name_a_theme_and_a_lesson(kind):
    assert kind.label and Theme(kind.theme) and kind.lessons
