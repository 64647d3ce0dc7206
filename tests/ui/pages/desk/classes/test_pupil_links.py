import pytest

from tests.printing.support import Printed
from trainer.store import classes
from trainer.store.classes import pupils

pytestmark = pytest.mark.slow


def test_a_link_is_offered_by_consent_printed_and_shown_only_once(desk, ann):
    made, old = classes.create(*desk.both, "Tuesdays", "classic", None), ann.stored().code
    register = f"show=classes&class={made.id}&part=pupils"
    pupils.join(desk.store, made.id, ann.id)
    tab = desk.open(register)
    assert "New link" not in [button.label for button in tab.app.button]

    pupils.choose(desk.store, made.id, ann.id, new_link=True)
    assert old not in tab.run().press("New link").press("No, leave it").text
    assert ann.stored().code == old

    tab.press("New link").press("Yes, make it")
    new = ann.stored().code
    assert new != old
    assert new in Printed(tab.download("Print it as a card")).text
    assert new in tab.text
    assert new not in tab.press("Done").text + desk.open(register).text

    # Her icon still holds the old link.
    hers = ann.open(f"?me={old}")
    assert "Your teacher has made you a new link" in hers.text
    assert "Today’s puzzle" in hers.press("That’s fine").text
    assert "may have a copy" in ann.open("link").text
