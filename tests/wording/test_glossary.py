import pytest

from trainer.rulebooks import shipped
from trainer.wording.glossary import glossary, mentions, search

CLASSIC, AMERICAN = shipped()["classic"].rules(), shipped()["american"].rules()
HEARD_AT_THE_TABLE = {
    "Pile": ("pile", "tray"),
    "Pack of cards": ("pack", "deck", "decks"),
    "Frozen pile": ("frozen", "stopped", "freeze"),
    "Natural": ("naturals",),
    "Natural canasta": ("pure canasta", "clean canasta", "red canasta"),
    "Mixed canasta": ("mixed", "dirty", "black canasta"),
    "Opening": ("open", "go down", "Initial Meld"),
    "Two": ("deuce", " DEUCES "),
    "Three": ("trey",),
    "Vulnerable": ("vulnerable", "vunerable"),
    "Forcing": ("forcing",),
    "Upcard": ("upcard", "up card"),
    "Talon": ("talon", "tallon"),
    "Turn card": ("turn card",),
    "Dead card": ("dead card",),
    "Concealed hand": ("concealed hand",),
    "Samba": ("samba",),
    "Wild canasta": ("bolivia",),
    "May I go out?": ("may i go out",),
}


def meaning(rules, word):
    return search(rules, word)[0].meaning


@pytest.mark.parametrize(("name", "typed"), HEARD_AT_THE_TABLE.items())
def test_a_word_is_found_by_any_of_its_names(name, typed):
    assert {search(CLASSIC, word)[0].name for word in typed} == {name}


def test_a_search_for_nothing_gives_every_word_and_one_for_nonsense_none():
    assert search(CLASSIC, " ? ") == glossary(CLASSIC)
    assert search(CLASSIC, "xqz" * 10_000) == ()


def test_a_meaning_is_true_at_the_table():
    assert "not part of your table" in meaning(CLASSIC, "talon")
    assert "four cards for the first side" in meaning(AMERICAN, "talon")
    assert "next player can't take" in meaning(CLASSIC, "black three")
    assert "laid face up" in meaning(AMERICAN, "black three")
    assert "earns 750" in meaning(CLASSIC.changed(natural_canasta_bonus=750), "natural canasta")


def test_every_word_has_a_meaning_at_every_table():
    for book in shipped().values():
        for players in book.players:
            terms = glossary(book.rules(players))
            assert len({term.name for term in terms}) == len(terms)
            assert all(term.meaning[0].isupper() and term.meaning[-1] == "." for term in terms)


def test_an_entry_is_headed_by_the_tables_word_and_found_by_any():
    def headings(rules, typed):
        return [term.heading for term in search(rules, typed)]

    assert headings(AMERICAN, "pack")[:2] == ["Pack", "Deck of cards"]
    assert headings(CLASSIC, "pack")[:2] == ["Pack of cards", "Pile"]
    assert headings(AMERICAN, "pile")[0] == "Pack"
    assert headings(AMERICAN, "natural canasta")[0] == "Clean canasta"
    assert headings(AMERICAN, "mixed")[0] == "Dirty canasta"
    assert headings(CLASSIC, "frozen pack")[0] == "Frozen pile"


def test_a_meaning_is_short_enough_for_the_middle_of_a_lesson():
    for book in shipped().values():
        assert not [term.name for term in glossary(book.rules()) if len(term.meaning.split()) > 70]


def found(text, rules=CLASSIC):
    return {text[each.start : each.end]: each.name for each in mentions(text, rules)}


def test_every_word_is_found_in_a_text_by_its_own_heading():
    for rules in (CLASSIC, AMERICAN, shipped()["whitnack"].rules()):
        for term in glossary(rules):
            assert found(f"a {term.heading}", rules) == {term.heading: term.name}


def test_a_word_is_found_in_its_other_forms_and_a_phrase_only_whole():
    assert found("She melded wilds, froze it and went out with two natural canastas.") == {
        "melded": "Meld",
        "wilds": "Wild card",
        "froze": "Frozen pile",
        "went out": "Going out",
        "natural canastas": "Natural canasta",
    }


def test_pack_means_what_it_does_at_the_table():
    assert found("the pack") == {"pack": "Pack of cards"}
    assert found("the pack, a deck", AMERICAN) == {"pack": "Pile", "deck": "Pack of cards"}


def test_everyday_uses_are_not_found():
    assert not found(
        "On the other hand, two or three pile up in turn, if it suits you a great deal."
    )
