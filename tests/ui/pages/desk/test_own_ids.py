"""A club that had rules of its own called Hand and Foot before ours came."""

import pytest

from trainer.formats.documents import DocumentKind
from trainer.store import club
from trainer.store.club import DocumentChange

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("id", ["hand-and-foot", "tuesday"])
def test_it_can_still_change_them_and_its_learners_keep_them(desk, ann, id):
    text = f"id: {id}\nname: Hand and Foot\nextends: samba\noptions: {{target: 7777}}\n"
    club.save(*desk.both, DocumentChange(DocumentKind.RULEBOOK, id, text, publish=True))
    tab = desk.open("show=house_rules").press("Change")
    tab.type("What score ends the game?", "8,888").run()
    assert "is saved" in tab.press("Check and save").press("Save the house rules").text
    assert "8,888" in ann.open("rules", rulebook=id).text
    ours = "built-in-hand-and-foot" if id == "hand-and-foot" else "hand-and-foot"
    assert f"choose={ours}" in ann.open("?show=question").text
