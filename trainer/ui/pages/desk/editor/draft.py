"""One puzzle or lesson as an organiser is changing it. Every change is saved at once."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, ClassVar, Protocol, Self

from trainer.content.authoring.manuscript import KeyPath, Manuscript, merge
from trainer.engine.rulebook import Rulebooks
from trainer.files.problems import InputError
from trainer.files.scalars import read_slug
from trainer.formats.documents import DocumentKind
from trainer.rulebooks import shipped
from trainer.store import RefusedError, Store, StoreError, club
from trainer.store.club import ClubDocument, ConflictError, DocumentChange
from trainer.store.organiser import DeskPass

_MOST_UNDONE = 100
_MOST_TRIES = 5
_OVERTAKEN = "It was not published, as somebody else has just changed it. Please look it over."


class EditorTab(StrEnum):
    """As a link names them, in `view`."""

    WRITE = "write"
    PREVIEW = "preview"
    TEXT = "text"
    VERSIONS = "versions"
    SEND = "send"


class Editable(Protocol):
    """What a form needs of its draft, which may be only a part of another: a lesson's exercise."""

    id: str
    aside: dict[str, Any]
    books: Rulebooks

    @property
    def manuscript(self) -> Manuscript: ...
    def set(self, path: KeyPath, value: Any) -> None: ...
    def edit(self, changes: Mapping[KeyPath, Any]) -> None: ...
    def as_answered(self) -> Manuscript: ...


@dataclass
class DocumentDraft:
    kind: ClassVar[DocumentKind]
    read: ClassVar[type[Manuscript]] = Manuscript

    store: Store
    key: DeskPass
    id: str
    manuscript: Manuscript
    # As it was last seen in the store. None until its first change.
    saved: ClubDocument | None = None
    tab: EditorTab = EditorTab.WRITE
    link: dict[str, str] = field(default_factory=dict)
    steps: list[tuple[Manuscript, Manuscript]] = field(default_factory=list)
    # Keys that the present kind has no use for.
    aside: dict[str, Any] = field(default_factory=dict)
    # What somebody else changed meanwhile, and their text wherever a change here displaced it.
    arrived: list[KeyPath] = field(default_factory=list)
    displaced: dict[KeyPath, Manuscript] = field(default_factory=dict)
    notice: str = ""
    unsaved_because: str = ""
    # Somebody else's changes have been taken in, and the page has yet to show them.
    unseen: bool = False
    # Publish was tapped. It waits for the check, even if that run of the page is cut short.
    to_publish: bool = False
    books: Rulebooks = field(default_factory=shipped)

    @classmethod
    def on(cls, store: Store, key: DeskPass, entry: ClubDocument) -> Self:
        return cls(store, key, entry.id, cls.read(entry.text), entry)

    @property
    def published(self) -> bool:
        return bool(self.saved and self.saved.published and not self.saved.deleted)

    @property
    def up_to_date(self) -> bool:
        """Whether learners see what is here."""
        saved = self.saved
        latest = saved and saved.published == saved.version
        return self.published and bool(latest) and not self._changed

    @property
    def _changed(self) -> bool:
        if self.saved is None:
            return bool(self.steps)
        return self.read(self.saved.text).text != self.manuscript.text

    def as_answered(self) -> Manuscript:
        """As it is published, or else as it was when it was opened."""
        if (saved := self.saved) and saved.published:
            with suppress(StoreError, RefusedError):
                for one in club.history(self.store, self.key, self.kind, self.id):
                    if one.version == saved.published:
                        return self.read(one.text)
        # A draft may have been published, and answered, before.
        return self.steps[0][0] if self.steps else self.manuscript

    def show(self, tab: EditorTab) -> None:
        self.tab = tab

    def set(self, path: KeyPath, value: Any) -> None:
        self.edit({path: value})

    def edit(self, changes: Mapping[KeyPath, Any]) -> None:
        """One step, for Undo. None takes a key out."""
        manuscript = self.manuscript
        for path, value in changes.items():
            if not manuscript.unreadable:
                manuscript = manuscript.changed(path, value)
        self.rewrite(manuscript)

    def rewrite(self, manuscript: Manuscript) -> None:
        """A change of the author's own, which may bring others with it."""
        self.restore(manuscript)

    def restore(self, manuscript: Manuscript) -> None:
        """Takes a text just as it is, but for its id."""
        self.notice = ""
        if not manuscript.unreadable and not self._is_named_in(manuscript):
            self.notice = f"The id stays {self.id}, since links and learners’ records use it."
            manuscript = manuscript.changed(("id",), self.id)
        if manuscript.text != self.manuscript.text:
            self.steps = [*self.steps[-_MOST_UNDONE:], (self.manuscript, manuscript)]
            self.manuscript = manuscript
            self.sync()

    def _is_named_in(self, manuscript: Manuscript) -> bool:
        try:
            return read_slug(manuscript.get("id")) == self.id
        except InputError:
            return False

    def undo(self) -> None:
        """Takes back this organiser's last step, and none of anybody else's."""
        if self.steps:
            before, after = self.steps.pop()
            self.manuscript, _ = merge(after, before, self.manuscript)
            self.notice = ""
            self.sync()

    def keep_mine(self, path: KeyPath) -> None:
        self.displaced.pop(path, None)

    def take_theirs(self, path: KeyPath) -> None:
        if theirs := self.displaced.pop(path, None):
            self.rewrite(self.manuscript.changed(path, theirs.get(*path)) if path else theirs)

    def sync(self, *, even_unchanged: bool = False) -> None:
        """Takes in what others have saved, and saves the result. A failure loses nothing here."""
        try:
            latest = club.entry(self.store, self.key, self.kind, self.id)
            self._sync(latest, even_unchanged)
        except (StoreError, RefusedError) as error:
            self.unsaved_because = str(error)
        else:
            self.unsaved_because = ""

    def _sync(self, latest: ClubDocument | None, even_unchanged: bool) -> None:
        for tries_left in reversed(range(_MOST_TRIES)):
            if latest:
                self._merge(latest)
            if not (self._changed or (even_unchanged and not latest)):
                return
            try:
                self._save(self.manuscript, publish=False)
            except ConflictError as conflict:
                if not tries_left:
                    raise
                latest = conflict.theirs
            else:
                if latest and latest.deleted:
                    self.notice = f"Somebody had deleted this {self.kind}. It is back, as a draft."
                return

    def _merge(self, latest: ClubDocument) -> None:
        if self.saved and latest.text != self.saved.text:
            base, theirs = self.read(self.saved.text), self.read(latest.text)
            self.manuscript, displaced = merge(base, self.manuscript, theirs)
            self.displaced |= dict.fromkeys(displaced, theirs)
            self.arrived = [path for path in base.differences(theirs) if path not in displaced]
            self.unseen = True
        self.saved = latest

    def publish(self, finished: Manuscript) -> bool:
        """Only what has been checked goes out: False if somebody else has just changed it."""
        if self.unseen:
            self.notice = _OVERTAKEN
            return False
        try:
            self._save(finished, publish=True)
        except ConflictError:
            self.sync()
            self.notice = _OVERTAKEN
            return False
        except (StoreError, RefusedError) as error:
            self.notice = f"It was not published. {error}"
            return False
        self.manuscript, self.notice, self.arrived = finished, "", []
        return True

    def _save(self, manuscript: Manuscript, *, publish: bool) -> None:
        based_on = self.saved.version if self.saved else 0
        change = DocumentChange(self.kind, self.id, manuscript.text, based_on, publish)
        self.saved = club.save(self.store, self.key, change)
