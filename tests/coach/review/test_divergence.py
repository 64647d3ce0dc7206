from tests.engine.game.tables import rules, table
from trainer.coach.review.divergence import first_divergence
from trainer.coach.review.history import History
from trainer.engine.game import Claim, Discard, Draw, Lay, act
from trainer.engine.play import Group
from trainer.notation.cards import read_cards

START = table(
    rules("classic", 2), "Ah Ad Ac Kh Kd Kc 9h 9d 5c 4c", pile="7s As", stock="8h 8d 6h 6d Jh Jd"
)


def go(*actions):
    states = [START]
    for action in actions:
        states.append(act(states[-1], action(states[-1]) if callable(action) else action))
    return History(tuple(states), tuple(map(_chosen, actions, states)))


def _chosen(action, state):
    return action(state) if callable(action) else action


def groups(*melds):
    return tuple(Group(read_cards(meld)) for meld in melds)


def throw(card):
    return Discard(*read_cards(card))


def their_turn():
    return Draw(), lambda deal: Discard(deal.hands[1][-1])


def test_suits_and_the_order_of_melds_are_no_difference():
    aces, kings = "Ah Ad Ac", "Kh Kd Kc"
    mine = go(Draw(), Lay(groups(aces, kings)), throw("9h"))
    theirs = go(Draw(), Lay(groups(kings, aces)), throw("9d"))
    assert first_divergence(mine, theirs, 0) is None


def test_a_turn_that_ends_the_same_is_passed_over_for_the_one_that_does_not():
    at_once = Claim(groups("As Ah Ad Ac", "Kh Kd Kc")), throw("4c")
    in_steps = Claim(groups("As Ah Ad Ac")), Lay(groups("Kh Kd Kc")), throw("4c")
    mine = go(*at_once, *their_turn(), Draw(), throw("5c"))
    theirs = go(*in_steps, *their_turn(), Draw(), throw("7s"))
    found = first_divergence(mine, theirs, 0)
    assert found.mine.decision.turn == 2
    assert found.choices == ("discard a five", "discard a seven")


def test_the_first_differing_choice_is_weighed_the_same_from_either_side():
    drew, took = go(Draw(), throw("4c")), go(Claim(groups("As Ah Ad")), throw("4c"))
    found = first_divergence(drew, took, 0)
    assert found.choices == ("draw from the stock", "take the pile, laying A A A")
    assert found.gain == -first_divergence(took, drew, 0).gain
