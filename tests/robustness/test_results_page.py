"""What the organiser is told, from attempts that the last release stored and from new ones."""

import csv
import io

from tests.fixtures.keep import KINGS
from trainer.formats.documents import DocumentKind
from trainer.store import club as documents
from trainer.store import organiser
from trainer.store.club import DocumentChange


def test_the_spreadsheet_is_made_at_the_tap_and_follows_the_puzzles_answer(club, visit):
    desk = visit(f"desk?show=classes&set={club.set}&part=results")
    key = organiser.sign_in(club.store, club.key)

    def results():
        written = desk.download("Download the results").decode("utf-8-sig")
        return [row["Result"] for row in csv.DictReader(io.StringIO(written))]

    def publish(text):
        version = documents.entry(club.store, key, DocumentKind.PUZZLE, "kings").version
        documents.save(
            club.store,
            key,
            DocumentChange(DocumentKind.PUZZLE, "kings", text, version, publish=True),
        )

    visit("puzzles?id=kept-play").send({"button": "Hint", "staging": {}})
    publish(KINGS.replace("Zoë’s kings", "Royal"))
    assert results() == ["Done", "Started", "Not started"]
    publish(KINGS.replace("K K K", "Q Q Q"))
    assert results() == ["Started", "Started", "Not started"]
    assert "before the answer was changed" in desk.text
