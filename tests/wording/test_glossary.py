import pytest

from trainer.rulebooks import shipped
from trainer.wording.glossary import glossary, search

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
