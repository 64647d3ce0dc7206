"""The grid, a pupil's page, what to go over, and the projector, in words."""

import io
import re
from html import unescape
from urllib.parse import quote

import pytest
from pypdf import PdfReader

from tests.support.club_files import puzzle
from tests.support.tab import Tab
from tests.support.taught_class import (
    DEAL,
    LESSON,
    PAIR,
    QUESTION,
    SHORT,
    TaughtClass,
    lay,
    wrong_choice,
)
from trainer.formats.documents import DocumentKind
from trainer.store.club import DocumentChange, save

pytestmark = pytest.mark.slow


@pytest.fixture
def club(desk):
    return TaughtClass(*desk.both, [LESSON, SHORT], [QUESTION, DEAL], [PAIR])


def part(desk, club, name):
    return desk.open(f"show=classes&class={club.id}&part={name}")


def plain(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def rows(tab):
    cells = (re.findall("<t[hd].*?</t[hd]>", row) for row in re.findall("<tr>.*?</tr>", tab.text))
    return [[plain(cell) for cell in row] for row in cells]


def projector_links(tab):
    return [unescape(to) for to in re.findall(r'href="\./(projector\?[^"]*)"', tab.text)]


def test_the_grid_says_each_state_in_a_word_and_leads_to_a_pupil(desk, club):
    ann, bob = club.join("Ann"), club.join("<i>Bob")
    club.join("Cy", only_week=2)
    for item in (LESSON, SHORT, QUESTION):
        club.tries(ann, item)
    club.tries(bob, SHORT, "shown")
    club.plays(bob, 1250)
    grid = part(desk, club, "results")
    assert rows(grid)[1:] == [
        ["<i>Bob", "! late stuck", "1/2 begun", "not open yet"],
        ["Ann", "✓ done", "1/2 begun", "not open yet"],
        ["Cy", "not in", "– not begun", "not open yet"],
        ["Done", "1", "0", ""],
    ]
    assert "3 joined. Stuck: <i>Bob. Late: <i>Bob." in unescape(grid.text)
    assert grid.download("Download the results").count(b"\n") == 1 + 4 + 4 + 2
    his = rows(part(desk, club, f"results&pupil={bob}"))
    assert ["The deal of the week", "✓ Scored 1,250, with an accuracy of 81"] in his
    assert ["Queens and fives", "! Stuck (saw the answer)"] in his
    assert "isn’t in this class" in part(desk, club, "results&pupil=%00nobody").text
    assert "from then" in part(desk, club, f"results&week={club.weeks[2].id}").text


def test_a_fault_is_one_tap_from_a_worksheet_and_from_slides_that_name_nobody(desk, club):
    for name in ("Philippa", "Quentin"):
        club.tries(who := club.join(name), SHORT, "illegal", lay("Q Q Q"))
    club.tries(who, QUESTION, "short", wrong_choice(QUESTION, club.rules))
    tab = part(desk, club, "go-over")
    assert "Too few points to open 2 of 2 pupils, in week 1." in plain(tab.text)
    assert "</summary>Philippa and Quentin.</details>" in tab.text
    rule, question = projector_links(tab)

    def printed(label):
        pages = PdfReader(io.BytesIO(tab.download(label))).pages
        return "\n".join(page.extract_text() for page in pages)

    sheet, answers = printed("Worksheet"), printed("Answers")
    headings = [re.findall(r"(?m)^\d\. .*", one) for one in (sheet, answers)]
    assert headings[0] == headings[1] and len(headings[0]) == 6
    assert sheet.startswith("Too few points to open")

    slide = Tab(rule, {})
    assert "Why is this not allowed?" in slide.text and "30 of the 50" not in slide.text
    seen = slide.press("Show the answer").text
    assert "30 of the 50" in seen and "1 of 7" in seen
    asked = Tab(question, {}).press("Show the answer").text
    assert "Somebody answered" in asked
    for secret in ("Philippa", "Quentin", who):
        assert secret not in rule + question + seen + asked + sheet + answers


def test_a_garbled_link_to_a_fault_is_explained(club):
    link = f"projector?set={club.weeks[0].id}&fault={SHORT}&rule=x&at=99&tried="
    for tried in ("", "{", "[" * 5000, '{"play": 5}', '{"cards": [[]]}', '{"said": "<b>"}'):
        assert "That example isn’t here" in Tab(link + quote(tried), {}).text
    assert "1 of 7" in Tab(link + quote('{"play": {"lay": ["Q Q Q"]}}'), {}).text


def test_the_projector_gives_the_classs_link_and_then_this_week(club):
    code = Tab(f"projector?class={club.id}", {"address": "https://club.example"})
    assert f"https://club.example/homework?class={club.id}" in code.text
    assert "Not quite finished" in code.press("Next").text
    assert "Only the first go counts" in code.press("Next").text
    later = Tab(f"projector?set={club.weeks[2].id}&at=0", {"address": "https://club.example"})
    assert f"https://club.example/homework?class={club.id}" in later.text


def test_a_week_says_who_has_finished_and_keeps_a_title_as_text(desk):
    written = puzzle().replace("The aces", "Last <b>$x$</b>")
    save(*desk.both, DocumentChange(DocumentKind.PUZZLE, "aces", written, publish=True))
    club = TaughtClass(*desk.both, ["puzzle:aces"], [PAIR])
    club.tries(club.join("Ann"), "puzzle:aces")
    club.tries(club.join("Bob"), "puzzle:aces", "shown")
    week = desk.open(f"show=classes&class={club.id}&part=results&week={club.weeks[0].id}")
    assert rows(week)[1:3] == [
        ["Bob", "0 of 1", "! Stuck on “Last <b>$x$</b>” (saw the answer)"],
        ["Ann", "1 of 1", "✓ Finished"],
    ]


def test_the_invitation_warns_of_a_link_that_no_other_device_can_open(desk, club, monkeypatch):
    for address, warned in (("http://localhost:8501", True), ("https://club.example", False)):
        monkeypatch.setenv("CANASTA_PUBLIC_URL", address)
        assert ("works only on this computer" in part(desk, club, "share").text) is warned
