"""What an import would add, replace or refuse. Making a plan changes nothing."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from trainer.content.authoring.bundles import KINDS, Piece, draft_kind, ended
from trainer.content.checks import consequences
from trainer.content.checks.soundness import (
    every_table,
    examine,
    examine_lesson,
    puzzles_among,
    unknown_table,
)
from trainer.content.lessons import Lesson
from trainer.content.lessons.reading import PuzzleFinder, read_under
from trainer.content.loader import StoredText, read_all
from trainer.content.ownership import LATER_IDS
from trainer.content.puzzles import PosedPuzzle, Puzzle
from trainer.engine.cached import cached_property
from trainer.engine.rulebook import Rulebooks
from trainer.files import limits
from trainer.files.archives import File, unpacked
from trainer.files.problems import InputError, Problem, quoted
from trainer.formats.documents import Document, DocumentKind, read_documents
from trainer.formats.warnings import warnings_in
from trainer.rulebooks import shipped
from trainer.rulebooks.loader import load_documents
from trainer.wording.cards import listed_briefly

Name = tuple[DocumentKind, str]
PUZZLE, LESSON, RULEBOOK = DocumentKind.PUZZLE, DocumentKind.LESSON, DocumentKind.RULEBOOK

_MOST_NAMED = 5
_TOO_MANY = (
    f"One import may hold at most {limits.IMPORTED:,} puzzles, lessons and rulebooks. "
    "Bring them in a part at a time."
)


@dataclass(frozen=True, slots=True)
class Kept:
    """A document at the desk: its latest text and version, and the text that learners see."""

    text: str
    version: int
    published: str | None
    deleted: bool = False


@dataclass(frozen=True)
class Holdings:
    """What is there already, by kind and id. The desk can't change what is in files."""

    kept: Mapping[Name, Kept] = field(default_factory=dict)
    in_folders: Mapping[Name, Piece] = field(default_factory=dict)
    shipped: Mapping[Name, Piece] = field(default_factory=dict)
    # The titles of the homework that uses each.
    homework: Mapping[tuple[str, str], Sequence[str]] = field(default_factory=dict)
    clubs_rulebook: str = ""

    def lessons_using(self, puzzle_id: str) -> list[str]:
        """Their titles."""
        return [lesson.title for lesson in self._lessons if puzzle_id in lesson.puzzle_ids]

    @cached_property
    def _lessons(self) -> list[Lesson]:
        published = (one for one in self.pieces() if one.kind == LESSON and not one.draft)
        return read_all(Lesson, (StoredText(one.id, one.text) for one in published))[0]

    def rulebooks_from(self, documents: Iterable[Document]) -> Rulebooks:
        gone = [id for (kind, id), kept in self.kept.items() if kind == RULEBOOK and kept.deleted]
        return load_documents(documents, shipped(), withdrawn=gone).books

    def pieces(self) -> Iterator[Piece]:
        """All that is the club's own."""
        yield from self.in_folders.values()
        for name, kept in self.kept.items():
            if kept.deleted:
                continue
            if kept.published is not None and name not in self.in_folders:
                yield Piece(*name, kept.published)
            if kept.text != kept.published:
                yield Piece(*name, kept.text, draft=True)


class Fate(Enum):
    ADD = auto()
    REPLACE = auto()
    SAME = auto()
    REFUSE = auto()


@dataclass(frozen=True, slots=True)
class Arrival:
    """One document of an import. `problems` are why it is refused, and `notes` stop nothing."""

    document: Document = field(compare=False)
    piece: Piece
    fate: Fate
    problems: tuple[Problem, ...] = ()
    notes: tuple[str, ...] = ()
    # What the desk has under its id, which must still be so when it is saved.
    follows: Kept | None = None

    @property
    def name(self) -> Name:
        return self.piece.kind, self.piece.id

    @property
    def title(self) -> str:
        title = self.document.get("title") or self.document.get("name")
        return title[:120] if isinstance(title, str) else self.piece.id

    @property
    def changes(self) -> bool:
        return self.fate in (Fate.ADD, Fate.REPLACE)

    def noting(self, notes: Iterable[str]) -> "Arrival":
        return replace(self, notes=(*self.notes, *notes))

    def refused(self, *problems: Problem) -> "Arrival":
        return replace(self, fate=Fate.REFUSE, problems=problems, notes=())


def plan_import(
    files: Iterable[File], holdings: Holdings, progress: Callable[[float], object] = lambda _: None
) -> list[Arrival]:
    """In the order of the files. Raises `InputError` only for an import that is past a limit."""
    first: dict[tuple[Name, bool], Arrival] = {}
    plan = [_arrival(document, holdings, first) for document in _documents(files)]
    books = _settle_rulebooks(plan, holdings)
    puzzles = puzzles_among(lambda: _puzzles_after(plan, holdings), books)
    for place, arrival in enumerate(plan):
        progress(place / len(plan))
        if arrival.changes and not arrival.piece.draft and arrival.piece.kind != RULEBOOK:
            plan[place] = _checked(arrival, books, puzzles)
    _note_what_changes(plan, holdings, books)
    return plan


def _documents(files: Iterable[File]) -> list[Document]:
    documents: list[Document] = []
    inside = unpacked(files)
    if len(inside) > limits.IMPORTED:
        raise InputError(_TOO_MANY)
    for file in inside:
        if file.refusal:
            error = InputError(Problem(file.refusal, file.name))
            documents.append(Document(file.name, 1, error=error))
        else:
            documents += read_documents(file.data, file.name, limits.IMPORTED)
        if len(documents) > limits.IMPORTED:
            raise InputError(_TOO_MANY)
    return documents


def _arrival(
    document: Document, holdings: Holdings, first: dict[tuple[Name, bool], Arrival]
) -> Arrival:
    # An unfinished draft is let in as it is, so only the name that an export gave it marks one.
    draft_of = draft_kind(document.file)
    piece = Piece.of(document, draft_of, draft=bool(draft_of))
    arrival = Arrival(document, piece, Fate.ADD)
    try:
        if not (piece.draft and document.text):
            document.validate(KINDS[piece.kind])
    except InputError as error:
        return arrival.refused(*error.problems)
    if len(piece.text) > limits.DOCUMENT_CHARACTERS:
        most = f"the limit is {limits.DOCUMENT_CHARACTERS:,} characters"
        return arrival.refused(document.problem(f"This is too long with its comments: {most}."))
    if (earlier := first.setdefault((arrival.name, piece.draft), arrival)) is not arrival:
        if earlier.piece == piece:
            return replace(arrival, fate=Fate.SAME)
        where = f"{earlier.document.file}, line {earlier.document.line_of('id')}"
        return _id_taken(arrival, f"another {piece.kind} in this import ({where})")
    return _against_holdings(arrival, holdings)


def _against_holdings(arrival: Arrival, holdings: Holdings) -> Arrival:
    """Its fate beside whatever has its id already."""
    piece = arrival.piece
    kept, in_folder = holdings.kept.get(arrival.name), holdings.in_folders.get(arrival.name)
    gives_way = piece.id in LATER_IDS[piece.kind]
    ours = None if gives_way and (kept or in_folder) else holdings.shipped.get(arrival.name)
    if not piece.draft and (other := ours or in_folder):
        if _document(other).data == arrival.document.data:
            return replace(arrival, fate=Fate.SAME)
        if ours and gives_way:
            return arrival.noting([_taking_over(piece)])
        whose = "comes with the app" if ours else "was put in by whoever set up the app"
        return _id_taken(arrival, f"a {piece.kind} that {whose}")
    if kept is None or kept.deleted:
        return replace(arrival, follows=kept)
    standing = kept.text if piece.draft else kept.published
    if standing is not None and ended(standing) == piece.text:
        return replace(arrival, fate=Fate.SAME, follows=kept)
    unpublished = kept.text != kept.published
    # It is published in the editor, and not by a copy of its draft under another name.
    if unpublished and piece.kind != RULEBOOK and ended(kept.text) == piece.text:
        return replace(arrival, piece=replace(piece, draft=True), fate=Fate.SAME, follows=kept)
    notes = []
    if unpublished and ended(kept.text) != piece.text:
        notes.append("Your unpublished draft of it will be among its earlier versions.")
    if not piece.draft and piece.kind != RULEBOOK and arrival.name in holdings.homework:
        notes.append(f"It will change in this homework: {_named(holdings.homework[arrival.name])}.")
    if not piece.draft and piece.kind == PUZZLE and (using := holdings.lessons_using(piece.id)):
        notes.append(f"It will change in these lessons: {_named(using)}.")
    return replace(arrival, fate=Fate.REPLACE, follows=kept, notes=tuple(notes))


def _taking_over(piece: Piece) -> str:
    same = f"A {piece.kind} that comes with the app has the id {quoted(piece.id)} too."
    if piece.kind != RULEBOOK:
        return f"{same} Yours will take its place."
    return (
        f"{same} That one stays on offer, marked “built in”, but any of your learners, homework, "
        "puzzles and house rules that use it will follow yours instead. To prevent that, give "
        "yours another id."
    )


def _id_taken(arrival: Arrival, owner: str) -> Arrival:
    message = f"The id {quoted(arrival.piece.id)} belongs to {owner}. Give this one another."
    return arrival.refused(arrival.document.problem(message, "id"))


def _document(piece: Piece) -> Document:
    return read_documents(piece.text, piece.file_name)[0]


def _published(holdings: Holdings, kind: DocumentKind) -> dict[str, Document]:
    return {p.id: _document(p) for p in holdings.pieces() if p.kind == kind and not p.draft}


def _incoming(plan: list[Arrival], kind: DocumentKind) -> dict[str, int]:
    """The places in the plan of those to be published, by id."""
    return {
        arrival.piece.id: place
        for place, arrival in enumerate(plan)
        if arrival.changes and arrival.piece.kind == kind and not arrival.piece.draft
    }


def _settle_rulebooks(plan: list[Arrival], holdings: Holdings) -> Rulebooks:
    """Refuses those that can't be used, and gives the rulebooks as they would then be."""
    standing = _published(holdings, RULEBOOK)
    while True:
        incoming = _incoming(plan, RULEBOOK)
        documents = standing | {id: plan[place].document for id, place in incoming.items()}
        books = holdings.rulebooks_from(documents.values())
        failed = [place for id, place in incoming.items() if id not in books]
        if not failed:
            return books
        # Once a replacement is refused the old one stays, and others may yet extend that.
        place = min(failed, key=lambda place: plan[place].fate is Fate.ADD)
        plan[place] = plan[place].refused(*load_documents([plan[place].document], books).problems)


def _puzzles_after(plan: list[Arrival], holdings: Holdings) -> Iterator[Document]:
    yield from (plan[place].document for place in _incoming(plan, PUZZLE).values())
    yield from _published(holdings, PUZZLE).values()
    yield from (_document(one) for one in holdings.shipped.values() if one.kind == PUZZLE)


def _checked(arrival: Arrival, books: Rulebooks, puzzles: PuzzleFinder) -> Arrival:
    if arrival.piece.kind == PUZZLE:
        problems, warnings = examine(arrival.document.validate(Puzzle), books)
        return arrival.refused(*problems) if problems else _warned(arrival, warnings, books)
    # As in a folder, a lesson may come in that has a step to leave out under some rules.
    lesson = arrival.document.validate(Lesson)
    if problem := unknown_table(lesson, books):
        return arrival.refused(problem)
    tables = [rules for rules in every_table(books) if lesson.applies(rules)]
    problems, warnings = examine_lesson(lesson, tables, puzzles)
    failing = [read_under(lesson, rules, puzzles).problems for rules in tables] if problems else []
    # Its puzzles may have been hidden when it was exported, or may come in later.
    own = lesson.model_copy(update={"steps": [step for step in lesson.steps if not step.puzzle]})
    if problems and all(failing) and all(read_under(own, rules).problems for rules in tables):
        return arrival.refused(*problems)
    notes = _first_few(problems)
    if any(failing):
        notes.append("A step is left out for learners under whose rules it does not work.")
    return _warned(arrival.noting(notes), warnings, books)


def _warned(arrival: Arrival, oddities: list[Problem], books: Rulebooks) -> Arrival:
    return arrival.noting(_first_few(warnings_in(arrival.document, books) + oddities))


def _first_few(problems: list[Problem]) -> list[str]:
    return [f"Line {problem.line}: {problem.message}" for problem in problems[:_MOST_NAMED]]


def _note_what_changes(plan: list[Arrival], holdings: Holdings, books: Rulebooks) -> None:
    """A new version of a rulebook bears on the puzzles and rulebooks written for the old."""
    incoming = _incoming(plan, RULEBOOK).items()
    replaced = {id: place for id, place in incoming if plan[place].fate is Fate.REPLACE}
    if not replaced:
        return
    before = holdings.rulebooks_from(_published(holdings, RULEBOOK).values())
    renewed, puzzles = _incoming(plan, PUZZLE), []
    for id, document in _published(holdings, PUZZLE).items():
        with suppress(InputError):
            puzzles += [] if id in renewed else [PosedPuzzle(document.validate(Puzzle), before)]
    for id, place in replaced.items():
        family = [book for book in before.values() if id in _lineage(book.id, before)]
        theirs = (p for p in puzzles if p.home.rules.book in family and not p.problems())
        found = list(consequences.consequences(theirs, (), books[id], books))
        lost = [book.name for book in family if book.id not in books]
        lost += [one.puzzle.title for one in found if one.effect is consequences.Effect.BROKEN]
        moved = [one.puzzle.title for one in found if one.effect is consequences.Effect.NEW_ANSWER]
        effects = {"will be hidden until they are mended": lost, "have another answer": moved}
        notes = [f"Under the new rules these {e}: {_named(t)}." for e, t in effects.items() if t]
        if any(book.id == holdings.clubs_rulebook for book in family):
            notes.append("The club’s rules will change for every learner who follows them.")
        using = [t for book in family for t in holdings.homework.get((RULEBOOK, book.id), ())]
        if using:
            notes.append(f"This homework will follow the new rules: {_named(using)}.")
        plan[place] = plan[place].noting(notes)


def _named(titles: Sequence[str]) -> str:
    return listed_briefly([*map(quoted, titles)], _MOST_NAMED)


def _lineage(id: str | None, books: Rulebooks) -> Iterator[str]:
    """A rulebook's id, and those of all that it builds on."""
    while id:
        yield id
        id = books[id].extends
