import re

import pytest

from tests.support.club_files import lesson, puzzle, rulebook
from trainer import paths
from trainer.formats.documents import DocumentKind
from trainer.store import club
from trainer.store.club import DocumentChange
from trainer.ui.pages.desk import _SECTIONS


@pytest.mark.parametrize(
    ("link", "section"),
    [
        ("", "Classes"),
        ("show=nonsense", "Classes"),
        ("show=puzzles", "Our puzzles"),
        ("hand=K-K-K-2-9", "Our puzzles"),
        ("show=House-Rules", "House rules"),
    ],
)
def test_the_desk_opens_at_classes_and_old_links_where_they_did(desk, link, section):
    sections = (one for one in desk.open(link).app.button if "desk-section" in (one.key or ""))
    assert [one.label for one in sections if one.proto.type == "primary"] == [section]


def test_no_page_of_the_desk_shows_a_schema_or_a_folder(desk, tmp_path):
    files = {
        "puzzles/broken.yaml": "id: [",
        "puzzles/deep/aces.yaml": puzzle(),
        "puzzles/twin.yaml": puzzle(),
        "lessons/first.yaml": lesson(hand="K 9"),
        "rulebooks/lost.yaml": rulebook("lost", base="nowhere"),
    }
    for name, written in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(written, encoding="utf-8")
    club.save(*desk.both, DocumentChange(DocumentKind.PUZZLE, "aces", puzzle()))
    club.save(*desk.both, DocumentChange(DocumentKind.LESSON, "first", lesson()))
    orphan = DocumentChange(DocumentKind.RULEBOOK, "ours", rulebook(base="lost"), publish=True)
    club.save(*desk.both, orphan)

    editors = ("show=puzzles&edit=aces", "show=lessons&edit=first")
    links = [f"{editor}&view={view}" for editor in editors for view in ("write", "text")]
    tabs = {link: desk.open(link) for link in (*links, *(f"show={name}" for name in _SECTIONS))}
    importing = tabs["show=files"]
    importing.app.file_uploader[0].set_value(("a.yaml", puzzle(more="level: 2\n").encode(), "text"))
    assert "Refused: 1" in importing.run().text and "broken.yaml" in importing.text
    places = [str(tmp_path), str(paths.APP.parent), "puzzles/deep"]
    unwanted = re.compile("|".join(["(?i:schema|folder)", "YAML", *map(re.escape, places)]))
    assert not {link: found for link, tab in tabs.items() if (found := unwanted.findall(tab.text))}
