"""All that differs between editing a puzzle and editing a lesson."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from trainer.content.authoring.assessment import Assessment
from trainer.content.authoring.manuscript import KeyPath, Manuscript
from trainer.engine.rulebook import Rules
from trainer.formats.documents import DocumentKind
from trainer.store.organiser import DeskPass
from trainer.ui.pages.desk.editor.draft import DocumentDraft
from trainer.ui.pages.desk.editor.fields import as_words

Drafted = TypeVar("Drafted", bound=DocumentDraft)
Checked = TypeVar("Checked", bound=Assessment)


class Editor(ABC, Generic[Drafted, Checked]):
    draft_type: type[Drafted]
    # How the list describes one that is published, and has since stopped being sound.
    broken_status: str

    @property
    def kind(self) -> DocumentKind:
        return self.draft_type.kind

    @abstractmethod
    def ways_to_start(self) -> None:
        """Buttons, above the list."""

    @abstractmethod
    def start(self, key: DeskPass, id: str, link: Mapping[str, str], /) -> Drafted | None:
        """The new one that a link asks for, if any."""

    def refresh(self, draft: Drafted) -> None:
        """Before each run of the editor."""

    @abstractmethod
    def check(self, manuscript: Manuscript) -> Checked: ...

    @abstractmethod
    def rules(self, checked: Checked) -> Rules | None:
        """Those that it is being shown under."""

    @abstractmethod
    def form(self, draft: Drafted) -> tuple[Checked, Callable[[], None] | None]:
        """The check, and whatever is slow to show, which waits for the rest of the page."""

    @abstractmethod
    def findings(self, checked: Checked) -> None:
        """What the check has found, besides its notes."""

    @abstractmethod
    def preview(self, draft: Drafted, checked: Checked, /) -> None:
        """Of one that is sound."""

    @abstractmethod
    def show_version(self, checked: Checked) -> bool:
        """Shows an earlier version, if it is whole enough."""

    @abstractmethod
    def headline(self, checked: Checked) -> str:
        """A few words on one that is sound, for the bar."""

    @abstractmethod
    def describe(self, checked: Checked) -> list[str]:
        """A few words for the list."""

    @abstractmethod
    def parts(self, manuscript: Manuscript, paths: Iterable[KeyPath]) -> str:
        """As in "the title and the hand"."""

    def quote(self, manuscript: Manuscript, path: KeyPath) -> str:
        """What it says there, if that can be put in words."""
        return as_words(manuscript.get(*path)) if path else ""

    @abstractmethod
    def send(self, draft: Drafted, checked: Checked) -> None:
        """The ways in which a published one reaches learners."""

    @abstractmethod
    def by_changing(self, key: DeskPass, id: str, /) -> list[str]:
        """Where else publishing a change would be felt."""

    @abstractmethod
    def by_hiding(self, key: DeskPass, id: str, /) -> list[str]:
        """What deleting a published one would touch, or making it a draft again."""


AnyEditor = Editor[Any, Any]
