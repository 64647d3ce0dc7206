from copy import deepcopy
from dataclasses import replace

from hypothesis import given

from tests.support import position
from tests.support.strategies import house_rules
from trainer.rulebooks import load, shipped

CLASSIC = shipped()["classic"]


@given(house_rules())
def test_rules_equal_their_copies(rules):
    for copy in (rules.changed(), rules.model_copy(), deepcopy(rules)):
        assert copy == rules and hash(copy) == hash(rules)
    assert rules.model_copy(update={"target": rules.target + 1}) != rules


def test_a_table_of_figures_is_the_same_in_any_order():
    rules = CLASSIC.rules()
    assert rules.changed(minimums=dict(reversed(rules.minimums.items()))) == rules


def test_rules_differ_by_an_option_by_their_players_and_by_their_rulebook():
    rules = CLASSIC.rules()
    assert rules != rules.changed(draw=2)
    assert shipped()["club"].rules(4) != shipped()["club"].rules(6)
    assert rules != replace(CLASSIC, name="Ours").rules()
    assert rules != CLASSIC.options


def test_a_rulebook_read_twice_gives_equal_rules_and_positions(tmp_path):
    file = tmp_path / "ours.yaml"
    file.write_text("id: ours\nextends: classic\noptions: {draw: 2}\n", encoding="utf-8")
    one, other = (load([file]).books["ours"].rules() for _ in range(2))
    assert one is not other and one == other
    assert len({replace(position("K K 5"), rules=rules) for rules in (one, other)}) == 1
