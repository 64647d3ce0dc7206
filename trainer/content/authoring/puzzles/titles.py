"""A manuscript's title: its author's, or else one that follows its cards.

Publishing writes the suggestion into the text, where it is known by still being the suggestion.
"""

from trainer.content.authoring.manuscript import Manuscript
from trainer.content.authoring.puzzles.diagnostics import pose
from trainer.content.authoring.puzzles.suggestions import suggest_title
from trainer.engine.rulebook import Rulebooks
from trainer.files.problems import InputError


def title_of(manuscript: Manuscript, books: Rulebooks) -> str:
    return manuscript.words("title") or _suggested(manuscript, books)


def following_the_cards(before: Manuscript, after: Manuscript, books: Rulebooks) -> Manuscript:
    """`after`, with a new suggestion in place of one that was made for `before`."""
    if after.words("title") != before.words("title") or not _has_suggestion(before, books):
        return after
    return after.changed(("title",), _suggested(after, books) or None)


def without_suggestion(manuscript: Manuscript, books: Rulebooks) -> Manuscript:
    if _has_suggestion(manuscript, books):
        return manuscript.changed(("title",), None)
    return manuscript


def _has_suggestion(manuscript: Manuscript, books: Rulebooks) -> bool:
    title = manuscript.words("title")
    return bool(title) and title == _suggested(manuscript, books)


def _suggested(manuscript: Manuscript, books: Rulebooks) -> str:
    """Nothing while its cards can't be set out."""
    if manuscript.unreadable:
        return ""
    try:
        task = pose(manuscript, books).home
    except InputError:
        return ""
    return "" if task.scene and not task.scene.hand else suggest_title(task)
