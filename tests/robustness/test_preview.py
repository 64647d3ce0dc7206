from trainer.formats.documents import DocumentKind
from trainer.store import club as documents
from trainer.store import organiser
from trainer.store.club import DocumentChange

BURIED = """id: buried
title: Buried
kind: discard
position: {hand: K Q 9 8 7 5, pile: 8 8 8 8 4 6, ours: [J J J], theirs: [A A A]}
"""


def test_the_editors_preview_shows_the_buried_cards_that_a_discard_counts(club, visit):
    key = organiser.sign_in(club.store, club.key)
    documents.save(club.store, key, DocumentChange(DocumentKind.PUZZLE, "buried", BURIED))
    ((_, table),) = visit("desk?show=puzzles&edit=buried&view=preview").components
    assert [card["face"][0] for card in table["buried"]] == list("88884")
