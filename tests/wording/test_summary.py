from dataclasses import replace

import pytest

from trainer.engine.options import Options
from trainer.engine.rulebook import OPTIONS
from trainer.formats.documents import read_documents
from trainer.rulebooks import shipped
from trainer.rulebooks.loader import load_documents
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
    if option == "special_hand_list":
        return [value[:1] or shipped()["league"].rules().special_hand_list]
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
    tables = [("laws-1950", 6), ("league", 4), ("bolivia", 4), ("whitnack", 4)]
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
        ("league", 4, "or just your discard if a talon follows", "discard a three only"),
        ("league", 4, "a wild meld will not do instead", "or one of wild cards alone"),
        ("league", 4, "though the pair that takes it counts", "needs no minimum"),
        ("league", 4, "Triples: four groups of three, plus two like wilds | 3,500", "must ask"),
        ("league", 4, "plus five wild cards. It wins the game | 8,500", "frozen"),
        ("hand-and-foot", 4, "A game is four deals", "5,000"),
        ("hand-and-foot", 4, "Deal 4 | 150", "its score so far"),
        ("hand-and-foot", 4, "A red three stays in your hand", "Lay every red three"),
        ("hand-and-foot", 4, "may start another of that rank", "one meld of each rank"),
        ("hand-and-foot", 4, "pick up the next six cards", "whole pile"),
        ("hand-and-foot", 2, "one natural canasta and one mixed canasta", "partner"),
        ("whitnack", 4, "Nobody can take it while a three is on top", "comes with the pile"),
        ("whitnack", 6, "until each partner has played", "frozen"),
        ("classic", 4, "To take a frozen pile, you must hold a natural pair", "pile takes"),
        ("classic", 4, "every meld standing by itself", "five or six"),
        ("club", 4, "For the rank of your own canasta, only the pair will do", "adding nothing"),
    ],
)
def test_a_card_gives_its_own_table_s_rules_and_no_other_s(book, players, said, unsaid):
    assert said in card(book, players)
    assert unsaid not in card(book, players)


@pytest.mark.parametrize(
    ("changes", "said", "unsaid"),
    [
        ({"natural_pair_always": False}, "The pile is never frozen", "a frozen pile"),
        (
            {"natural_pair_always": False, "pile_freezes": True},
            "holds a wild card, and",
            "or a red three, and",
        ),
        ({"draw": 3}, "If fewer are left", "only one is left"),
        ({"eights_and_nines_count_five": True}, "Nine down to black three | 5", "down to eight"),
        (
            {"must_discard": False, "last_discard_forbidden": True},
            "no last discard",
            "or by discarding",
        ),
    ],
    ids=str,
)
def test_a_hand_and_foot_card_follows_the_club(changes, said, unsaid):
    assert said in card("hand-and-foot", **changes)
    assert unsaid not in card("hand-and-foot", **changes)


def test_second_hand_sources_are_owned_up_to_even_under_house_rules():
    warned = {id for id, book in shipped().items() if "second-hand" in summary(book.rules()).caveat}
    assert warned == {"league", "hand-and-foot", "whitnack"}
    house = load_documents(read_documents("id: ours\nextends: whitnack"), shipped()).books["ours"]
    assert "Whitnack" in summary(house.rules()).caveat


def test_league_play_inherits_no_ruling_that_it_makes_untrue():
    american, league = (
        " ".join(summary(shipped()[id].rules()).rulings) for id in ("american", "league")
    )
    for ruling in ("set aside the top card and your pair", "If every card you hold is barred"):
        assert ruling in american and ruling not in league


def test_under_a_rule_of_five_one_natural_and_a_wild_are_no_way_to_take_the_pile():
    classic = shipped()["classic"]
    strict = replace(classic, options=classic.options.model_copy(update={"rule_of_five": True}))
    assert "and a wild card" in ways_to_take_an_open_pile(classic.rules())
    assert "and a wild card" not in ways_to_take_an_open_pile(strict.rules())
