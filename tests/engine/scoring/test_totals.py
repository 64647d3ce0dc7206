import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.support.examples import examples
from tests.support.strategies import house_rules, printed_rules
from trainer.engine.cards import full_pack
from trainer.engine.scoring import Entry, Tally, entries, score, tally_impossibilities
from trainer.engine.scoring.totals import possible_totals
from trainer.rulebooks import shipped

CLASSIC = shipped()["classic"].rules()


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


@st.composite
def tallies(draw, rules):
    most = {entry: n for entry, n in entries(rules).items() if entry is not Entry.SPECIAL_HAND}
    some = draw(st.lists(st.sampled_from(list(most)), max_size=6))
    counts = {entry: draw(st.integers(0, min(most[entry], 4))) for entry in some}
    cards = rules.points(full_pack(rules.packs))
    melded = draw(st.sampled_from(range(0, cards + 1, 5)))
    held = draw(st.sampled_from([0, cards - melded]))
    return Tally(**counts | {"melded_points": melded, "held_points": held})


@pytest.mark.slow
@examples(70)
@given(printed_rules() | house_rules(), st.data())
def test_no_score_that_a_side_can_make_is_refused(rules, data):
    tried = data.draw(st.lists(tallies(rules), min_size=10, max_size=20))
    made = [tally for tally in tried if not tally_impossibilities(rules, [tally])]
    assume(made)
    possible = possible_totals(rules)
    for tally in made:
        assert score(rules, tally).total in possible, tally
