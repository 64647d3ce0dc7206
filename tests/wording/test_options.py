import pytest

from trainer.analysis.compare.answers import choices_of
from trainer.engine.rulebook import OPTIONS
from trainer.rulebooks import shipped
from trainer.wording.options import WORDING, Topic, answer, is_relevant, options_of, state, topic_of

CLASSIC = shipped()["classic"].rules()
TABLES = [book.rules(players) for book in shipped().values() for players in book.players]
FIGURES = [option for option in OPTIONS if type(getattr(CLASSIC, option)) in (int, type(None))]


def test_every_option_has_wording_under_one_topic():
    assert sorted(WORDING) == sorted(OPTIONS)
    assert all(option in options_of(topic_of(option)) for option in OPTIONS)
    assert sum(len(options_of(topic)) for topic in Topic) == len(OPTIONS)
    assert len({wording.title for wording in WORDING.values()}) == len(OPTIONS)
    assert all("?" in wording.question for wording in WORDING.values())


@pytest.mark.parametrize("option", list(filter(choices_of, OPTIONS)))
def test_every_choice_has_a_label_and_a_sentence_of_its_own(option):
    values = choices_of(option)
    assert set(WORDING[option].choices) == set(values)
    tables = [CLASSIC.changed(**{option: value}) for value in values]
    assert len({state(rules, option) for rules in tables}) == len(values)
    assert len({answer(rules, option) for rules in tables}) == len(values)


@pytest.mark.parametrize("option", FIGURES)
def test_a_sentence_follows_a_house_figure(option):
    for value, words in ((2, ("two", "2")), (4, ("four", "4")), (17, ("17",)), (1235, ("1,235",))):
        try:
            rules = CLASSIC.changed(**{option: value})
        except ValueError:
            continue
        assert any(word in state(rules, option) for word in words)
        return
    pytest.fail("no figure was allowed")


def test_every_shipped_value_is_a_plain_sentence():
    for rules in TABLES:
        for option in OPTIONS:
            said = state(rules, option)
            assert said[0].isupper() and said.endswith(".") and not {"_", "{"} & set(said)
            assert answer(rules, option)


def test_tables_of_figures_are_read_out_in_order():
    rules = CLASSIC.changed(minimums={2000: 75, 0: 0}, three_bonus_totals={}, talons=(5, 2, 1))
    assert state(rules, "minimums").endswith("nothing from 0 and 75 from 2,000.")
    assert answer(rules, "three_bonus_totals") == "Always so much each"
    assert "two cards for the second side" in state(rules, "talons")
    assert "third" not in state(rules, "talons")


def test_the_rule_of_five_keeps_a_natural_and_a_wild_from_taking_the_pile():
    assert "will take" in state(CLASSIC, "natural_and_wild_take_pile")
    assert "no way" in state(CLASSIC.changed(rule_of_five=True), "natural_and_wild_take_pile")


def test_an_option_left_with_nothing_to_decide_has_no_bearing():
    assert not is_relevant(CLASSIC, "samba_bonus")
    assert is_relevant(CLASSIC.changed(sequences=True), "samba_bonus")
    assert not is_relevant(CLASSIC.book.rules(2), "asking_partner")
    assert not is_relevant(shipped()["american"].rules(), "top_card_onto_canasta")
