"""The desk's files and handouts."""

import zipfile

from playwright.sync_api import expect

from tests.browser.desk import at_desk, behind_the_desk, download, printed
from tests.browser.driver import select_in
from tests.support.club_files import puzzle, rulebook
from trainer.files.archives import zipped
from trainer.formats.documents import DocumentKind
from trainer.store import club
from trainer.store.classes import single_weeks
from trainer.store.club import DocumentChange

MARKUP = "Łukasz <img src=//example.invalid/a> **aces**"


def test_import_with_one_bad_file_then_export_and_print(visit, start_server):
    server = start_server()
    store, key = behind_the_desk(server)
    club.save(store, key, DocumentChange(DocumentKind.PUZZLE, "old", puzzle("old"), publish=True))
    files = {
        "Club/aces.yaml": puzzle(more="rules: ours\n").replace("The aces", MARKUP),
        "Club/bad.yaml": puzzle("bad").replace("hand:", "hnad:"),
        "Club/old.yaml": puzzle("old", "level: 2\n"),
        "Club/rules.yaml": rulebook(),
        "__MACOSX/Club/._aces.yaml": "",
    }
    page = at_desk(visit, "files", on=server)
    expect(page.get_by_text("The club has one puzzle.")).to_be_visible()
    expect(page.get_by_text(str(server.data))).to_have_count(0)
    upload = {"name": "club.zip", "mimeType": "application/zip", "buffer": zipped(files)}
    page.locator("input[type=file]").set_input_files(upload)

    refused = page.locator(".st-key-import-refuse")
    expect(refused).to_contain_text("club.zip/Club/bad.yaml")
    expect(refused).to_contain_text('Line 6: "hnad" is not a key that is known here. Did you mean')
    expect(page.locator(".st-key-import-add")).to_contain_text(MARKUP)
    expect(page.locator(".st-key-import-replace")).to_contain_text("The old")
    assert club.published(store).texts[DocumentKind.PUZZLE] == {"old": puzzle("old")}

    # Somebody else saves, so the list on the page is no longer true.
    club.save(
        store,
        key,
        DocumentChange(DocumentKind.RULEBOOK, "ours", rulebook(base="club"), publish=True),
    )
    go = page.get_by_role("button", name="Import two puzzles and one rulebook")
    go.click()
    expect(page.get_by_text("Please look at the list again")).to_be_visible()
    expect(page.locator(".st-key-import-replace")).to_contain_text("The ours")
    expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()
    assert list(club.published(store).texts[DocumentKind.PUZZLE]) == ["old"]
    go.click()
    expect(page.get_by_text("Replaced one puzzle and one rulebook.")).to_be_visible()
    expect(page.get_by_text("Left out: club.zip/Club/bad.yaml, line 6")).to_be_visible()
    expect(page.get_by_text("The club has two puzzles and one rulebook.")).to_be_visible()
    expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()

    exported = zipfile.ZipFile(download(page, "Everything, as a zip")[1])
    assert exported.namelist() == ["rulebooks/ours.yaml", "puzzles/aces.yaml", "puzzles/old.yaml"]
    assert exported.read("puzzles/aces.yaml").decode() == files["Club/aces.yaml"]
    learner = visit("puzzles", {"id": "aces"}, on=server)
    expect(learner.get_by_role("heading", name=MARKUP)).to_be_visible()

    single_weeks.create(store, key, "Week 1/2", "classic", None, "lesson:opening", "puzzle:old")
    page.get_by_role("button", name="Handouts").click()
    select_in(page, "Paper", "A4", typed=True)
    select_in(page, "Puzzles, in the order to print them", "Łukasz", typed=True)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Worksheet")).to_be_visible()
    page.reload()
    name, width, text = printed(page, "Worksheet")
    assert (name, width) == ("canasta-puzzles-worksheet.pdf", 595)
    assert f"1. {MARKUP}" in text

    select_in(page, "What goes on it?", "Week 1/2", typed=True)
    expect(page.get_by_text("Its lessons are not printed.")).to_be_visible()
    expect(page.locator("[data-test-script-state=notRunning]")).to_be_attached()
    name, _, text = printed(page, "Answer sheet")
    assert name == "week-1-2-answer-sheet.pdf"
    assert "Lay A A A." in text
    assert "Classic, for four players" in printed(page, "Rules on one page")[2]
    store.close()
