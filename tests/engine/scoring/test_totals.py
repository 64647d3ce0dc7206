import random

import pytest

from trainer.engine.cards import full_pack, points
from trainer.engine.scoring import Entry, Tally, entries, score, tally_impossibilities
from trainer.engine.scoring.totals import possible_totals
from trainer.rulebooks import shipped

CLASSIC = shipped()["classic"].rules()
FIGURES = ("going_out_bonus", "three_bonus", "mixed_canasta_bonus", "held_red_three_penalty")


def test_classic_is_bounded_by_every_card_and_every_bonus():
    possible = possible_totals(CLASSIC)
    assert possible.highest == 1180 + 11 * 500 + 800 + 100 + 100
    assert possible.lowest == -1180 - 800 - 4 * 500
    assert [total in possible for total in (0, -45, 1250, 1253, 12_500_000)] == [1, 1, 1, 0, 0]


def test_a_house_bonus_moves_the_bound_and_the_step():
    rich = possible_totals(CLASSIC.changed(natural_canasta_bonus=100_000))
    assert 1_100_000 in rich and 12_500_000 not in rich
    assert possible_totals(CLASSIC.changed(going_out_bonus=103)).remainders == {0, 3}
    assert 1253 not in possible_totals(CLASSIC.changed(samba_bonus=1503))
    assert 90_001 in possible_totals(CLASSIC.changed(special_hands=True, garbage_hand_bonus=90_001))


@pytest.mark.parametrize("book", shipped().values(), ids=lambda book: book.id)
def test_no_score_that_a_side_can_make_is_refused(book):
    rng, tried = random.Random(book.id), 0
    for house in range(12):
        figures = {name: rng.randrange(3000) for name in rng.sample(FIGURES, house % 3)}
        rules = book.rules(rng.choice(book.players)).changed(**figures, point_penalties=house % 2)
        possible, cards = possible_totals(rules), points(full_pack(rules.packs))
        for _ in range(40):
            counts = {
                entry: rng.randint(0, min(most, 4)) * (rng.random() < 0.4)
                for entry, most in entries(rules).items()
                if entry is not Entry.SPECIAL_HAND
            }
            melded = rng.randrange(0, cards + 1, 5)
            counts |= {"melded_points": melded, "held_points": rng.choice([0, cards - melded])}
            tally = Tally(**counts)
            if not tally_impossibilities(rules, [tally]):
                tried += 1
                assert score(rules, tally).total in possible
    assert tried > 100
