"""The draft of a puzzle, whose suggested title follows its cards."""

from trainer.content.authoring.manuscript import Manuscript
from trainer.content.authoring.puzzles.titles import following_the_cards
from trainer.formats.documents import DocumentKind
from trainer.ui.pages.desk.editor.draft import DocumentDraft


class PuzzleDraft(DocumentDraft):
    kind = DocumentKind.PUZZLE

    def rewrite(self, manuscript: Manuscript) -> None:
        self.restore(following_the_cards(self.manuscript, manuscript, self.books))
