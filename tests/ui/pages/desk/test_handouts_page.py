from tests.printing.support import Printed
from tests.support.club_files import lesson
from trainer.formats.documents import DocumentKind
from trainer.store import classes, club
from trainer.store.classes import weeks
from trainer.store.club import DocumentChange


def test_a_clubs_lesson_and_the_crib_are_printed_under_the_chosen_rules(desk):
    club.save(*desk.both, DocumentChange(DocumentKind.LESSON, "first", lesson(), publish=True))
    tab = desk.open("show=handouts&rules=classic&players=2&paper=Letter&lesson=first")
    notes, crib = (Printed(tab.download(label)) for label in ("Lesson notes", "Beginner"))
    assert "First · Classic, for two players" in notes.text and "Lay A A A." in notes.text
    assert "You begin a deal with 15 cards." in crib.text
    assert notes.pages[0].mediabox.width == crib.pages[0].mediabox.width == 612


def test_a_lesson_that_these_rules_lack_is_not_swapped_in_silence(desk):
    assert "isn’t taught under these rules" in desk.open("show=handouts&lesson=sambas").text


def test_printing_a_week_offers_its_own_lesson_under_its_own_rules(desk):
    week = weeks.new("Melding", "puzzle:not-quite-finished", "lesson:melds")
    made = classes.create(*desk.both, "Tuesdays", "american", 4, [week, weeks.new("Next")])
    tab = desk.open(f"show=classes&class={made.id}&week={made.weeks[0].id}").press("Print it")
    assert "Melds · Modern American" in Printed(tab.download("Lesson notes")).text
    (menu,) = (box for box in tab.app.selectbox if box.label == "What goes on it?")
    assert menu.options[1:] == ["Week 1: Melding · Tuesdays", "Week 2: Next · Tuesdays"]
