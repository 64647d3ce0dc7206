from dataclasses import replace

import pytest

from trainer.engine.options import Options
from trainer.engine.rulebook import OPTIONS
from trainer.rulebooks import shipped
from trainer.wording.options import WORDING, is_relevant
from trainer.wording.phrases import ways_to_take_an_open_pile
from trainer.wording.summary import summary

TABLES = [book.rules(players) for book in shipped().values() for players in book.players]


def card(book="classic", players=None, **changes):
    sections = summary(shipped()[book].rules(players).changed(**changes)).sections
    lines = [line.text for section in sections for line in section.lines]
    rows = [" | ".join(row) for s in sections for table in s.tables for row in table.rows]
    return "\n".join(lines + rows)


def other_values(rules, option):
    value = getattr(rules, option)
    if isinstance(value, dict):
        return [{**value, 3: 35}]
    if isinstance(value, tuple):
        return [(2, 1)]
    figures = [] if isinstance(value, bool | str) else [2, 1, 3, 4, 9, 777]
    for other in [*figures, *reversed(WORDING[option].choices)]:
        try:
            Options(**{option: other})
        except ValueError:
            continue
        if other != value:
            return [other]
    raise AssertionError(f"{option} has no other value")


@pytest.mark.parametrize("option", OPTIONS)
def test_every_option_changes_the_card_wherever_it_has_bearing(option):
    tables = [("laws-1950", 6), ("american", 4), ("bolivia", 4)]
    changed = []
    for book, players in tables:
        rules = shipped()[book].rules(players).changed(special_hands=True)
        if is_relevant(rules, option):
            (value,) = other_values(rules, option)
            usual = {"special_hands": True}
            changed.append(
                card(book, players, **usual | {option: value}) != card(book, players, **usual)
            )
    assert changed and all(changed)


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_every_ruling_is_marked_on_the_line_that_it_bears_on(rules):
    found = summary(rules)
    marked = {n for section in found.sections for line in section.lines for n in line.rulings}
    assert marked == set(range(1, len(found.rulings) + 1))


def test_a_ruling_is_left_out_where_it_cannot_arise():
    def rulings(book, players):
        return " ".join(summary(shipped()[book].rules(players)).rulings)

    assert "Cutthroat" in rulings("classic", 3) and "Cutthroat" not in rulings("classic", 4)
    assert "full draw" in rulings("classic", 2) and "full draw" not in rulings("classic", 4)
    assert "partner" in rulings("club", 4) and "partner" not in rulings("club", 3)
    assert "May I go out" in rulings("club", 4) and "May I go out" not in rulings("club", 2)


@pytest.mark.parametrize(
    ("book", "players", "said", "unsaid"),
    [
        ("classic", 4, "1,500 to under 3,000 | 90", "sequence"),
        ("classic", 2, "Your side needs two canastas", "partner"),
        ("jaques", 5, "0 to under 1,505 | 50", "meld or canasta of that rank"),
        ("club", 4, "never outnumber", "must abide"),
        ("parlour", 4, "Your side needs one natural canasta", "concealed"),
        ("parlour", 3, "two canastas, including one natural canasta", "at most"),
        ("laws-1950", 4, "at most three wild cards until it is a canasta", "talon"),
        ("three-pack", 6, "Six red threes, in all | 1,200", "Four red threes"),
        ("samba", 4, "Sambas | 1,500", "one matching natural"),
        ("bolivia", 4, "two canastas, including one samba", "never a meld"),
        ("american", 4, "Four threes of one colour, in all | 1,000", "frozen"),
        ("american", 4, "cannot take the pile for a meld of five or six", "a frozen pile"),
        ("american", 4, "The lay-down that starts it is free of this rule", "never a meld"),
        ("american", 4, "three cards or fewer", "down to three cards."),
        ("american", 4, "Under 3,000 | 125", "Below 0"),
        ("classic", 4, "To take a frozen pile, you must hold a natural pair", "pile takes"),
        ("classic", 4, "every meld standing by itself", "five or six"),
        ("club", 4, "For the rank of your own canasta, only the pair will do", "adding nothing"),
    ],
)
def test_a_card_gives_its_own_table_s_rules_and_no_other_s(book, players, said, unsaid):
    assert said in card(book, players)
    assert unsaid not in card(book, players)


def test_under_a_rule_of_five_one_natural_and_a_wild_are_no_way_to_take_the_pile():
    classic = shipped()["classic"]
    strict = replace(classic, options=classic.options.model_copy(update={"rule_of_five": True}))
    assert "and a wild card" in ways_to_take_an_open_pile(classic.rules())
    assert "and a wild card" not in ways_to_take_an_open_pile(strict.rules())
