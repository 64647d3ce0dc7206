"""The properties are only as strong as their examples."""

import re
import sys
from collections import Counter
from types import ModuleType

import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st
from hypothesis.vendor.pretty import pretty

from tests.support.strategies import (
    house_rules,
    option_values,
    positions,
    positions_before_a_discard,
)
from trainer.engine.contradictions import contradictions
from trainer.engine.impossibilities import impossibilities
from trainer.engine.plays import Plays
from trainer.engine.rulebook import OPTIONS
from trainer.rulebooks import shipped


def drawn(strategy, count):
    found = []

    @settings(max_examples=count)
    @given(strategy)
    def collect(value):
        found.append(value)

    collect()
    return found


@pytest.mark.parametrize("option", OPTIONS)
def test_every_option_gets_values_that_it_allows(option):
    rules = [
        shipped()["classic"].rules().changed(**{option: v}) for v in drawn(option_values(option), 6)
    ]
    assert len({repr(getattr(one, option)) for one in rules}) > 1


@pytest.mark.slow
def test_positions_are_possible_varied_and_often_at_an_edge():
    found = drawn(positions(), 300)
    assert not any(any(contradictions(one.rules)) or impossibilities(one) for one in found)
    assert len({one.hand for one in found}) > 200
    playable = Counter((one.stage, one.opened) for one in found if Plays(one))
    assert len(playable) == 4 and min(playable.values()) > 15
    assert sum(bool(Plays(one, goes_out=True)) for one in found) > 30


@pytest.mark.slow
@given(positions_before_a_discard(hidden=(0, 1, 2)))
def test_positions_before_a_discard_are_possible(position):
    assert not impossibilities(position)


@pytest.mark.slow
def test_rules_shrink_to_classic_with_only_the_change_that_matters():
    rules = find(house_rules(), lambda rules: rules.pure_aces and not rules.pure_sevens)
    assert pretty(rules) == "rules('classic', 4, pure_aces=True)"


@pytest.mark.slow
def test_a_position_shrinks_to_a_few_cards_and_prints_as_it_is_written():
    position = find(positions(), lambda position: len(position.hand) > 1)
    assert re.fullmatch(r"position\(rules\('classic', 4\), hand='As Ah( \w+)?'\)", pretty(position))


def test_examples_do_not_depend_on_which_modules_are_loaded(tmp_path_factory, monkeypatch):
    before = drawn(st.integers(), 200)
    module = ModuleType("figures")
    source = tmp_path_factory.mktemp("source") / "figures.py"
    source.write_text(f"FIGURES = {list(range(70_000, 71_000))}", encoding="utf-8")
    module.__file__ = str(source)
    monkeypatch.setitem(sys.modules, "figures", module)
    assert drawn(st.integers(), 200) == before
