from dataclasses import replace

import pytest

from trainer.engine.rulebook import OPTIONS
from trainer.files.problems import InputError
from trainer.formats.documents import read_documents
from trainer.rulebooks import shipped
from trainer.rulebooks.house import Clause, House
from trainer.rulebooks.loader import FOLDER, load_documents

BOOKS = shipped()
CLASSIC = House(BOOKS["classic"], "ours", "Ours: #1 * “best”")


def reloaded(house):
    loaded = load_documents(read_documents(house.text()), BOOKS)
    assert not loaded.problems
    return loaded.books[house.id]


def options(rules):
    return {option: getattr(rules, option) for option in OPTIONS}


@pytest.mark.parametrize(("start", "goal"), [("classic", "league"), ("league", "whitnack")])
def test_one_rulebook_is_turned_into_another_answer_by_answer(start, goal):
    house, wanted = replace(CLASSIC, base=BOOKS[start]), options(BOOKS[goal].rules())
    for option, value in wanted.items():
        for clause in house.clauses(option):
            house = house.with_value(clause, value)
    book = reloaded(house)
    assert (book.name, options(book.rules(4))) == (CLASSIC.name, wanted)
    assert House.read(house.text(), BOOKS) == house


def test_one_table_is_changed_alone_and_a_change_put_back_leaves_no_trace():
    assert CLASSIC.clauses("hand_size") == [Clause("hand_size", n) for n in (2, 3, 4)]
    house = CLASSIC.with_value(Clause("hand_size", 4), "12")
    assert [reloaded(house).rules(n).hand_size for n in (2, 3, 4)] == [15, 13, 12]
    assert house.differences() == [Clause("hand_size", 4)]
    assert house.with_value(Clause("hand_size", 4), 11) == CLASSIC


def test_one_table_can_be_excepted_from_a_change_for_everyone():
    house = CLASSIC.with_value(Clause("target"), 3000).with_value(Clause("target", 4), 5000)
    assert [house.book.rules(n).target for n in (2, 3, 4)] == [3000, 3000, 5000]


def test_figures_are_read_as_typed_or_refused():
    assert CLASSIC.with_value(Clause("target"), "7,500").book.options.target == 7500
    assert reloaded(CLASSIC.with_value(Clause("max_wilds"), "none")).options.max_wilds is None
    with pytest.raises(InputError, match="at most 8"):
        CLASSIC.with_value(Clause("packs"), "9")


def test_own_rules_are_written_back_as_they_were_typed():
    house = replace(CLASSIC, own_rules=("No: never, #1", "none", "- [a]"))
    assert reloaded(house).own_rules == house.own_rules
    assert House.read(house.text(), BOOKS) == house


def test_own_rules_are_typed_one_to_a_line():
    typed = "1. No  table talk.\r\n\n• 3 cards\x00may be seen.\nNo table talk."
    assert CLASSIC.with_own_rules(typed).own_rules == ("No table talk.", "3 cards may be seen.")
    for too_much in ("long " * 70, "\n".join(map(str, range(21)))):
        with pytest.raises(InputError):
            CLASSIC.with_own_rules(too_much)


def test_a_contradiction_can_be_held_until_it_is_put_right():
    house = CLASSIC.with_value(Clause("sambas_to_go_out"), 1)
    assert [clash.how for clash in house.clashes()] == ["sambas-without-sequences"]
    assert House.read(house.text(), BOOKS) == house
    assert not house.with_value(Clause("sequences"), True).clashes()
    assert not house.starting_from(BOOKS["samba"]).clashes()


@pytest.mark.parametrize("id", ["club", "three-pack", "league", "hand-and-foot"])
def test_an_imported_file_keeps_what_the_desk_does_not_edit(id):
    house = House.read((FOLDER / f"{id}.yaml").read_text(encoding="utf-8"), BOOKS)
    book, was = reloaded(replace(house, id="ours")), BOOKS[id]
    assert (book.rulings, book.sources, book.players) == (was.rulings, was.sources, was.players)
    assert all(options(book.rules(n)) == options(was.rules(n)) for n in was.players)


@pytest.mark.parametrize(
    ("name", "id"),
    [("St Anne's Café", "st-annes-cafe"), ("Samba", "samba-2"), ("../../王", "house-rules")],
)
def test_an_id_is_made_from_the_name(name, id):
    assert House(BOOKS["classic"], name=name).with_id(BOOKS).id == id
