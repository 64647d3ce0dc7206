"""Load rulebook files, each after the one that it extends."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from trainer.engine.rulebook import Rulebook, Rulebooks
from trainer.files.folders import yaml_files
from trainer.files.problems import InputError, Problem, quoted, suggest
from trainer.formats.documents import Document, read_file
from trainer.formats.positions import DEFAULT_RULEBOOK
from trainer.rulebooks.id_clashes import id_among, id_claimed, with_spare_ids
from trainer.rulebooks.model import RulebookModel

DEFAULT = DEFAULT_RULEBOOK
# The order in which a learner is offered them. Any other file in this folder follows.
_OFFERED = (
    *(DEFAULT, "league", "american", "hand-and-foot", "whitnack"),
    *("club", "jaques", "laws-1950", "parlour", "three-pack", "samba", "bolivia"),
)
FOLDER = Path(__file__).parent


@dataclass(frozen=True, slots=True)
class LoadedRulebooks:
    """A file with a problem is left out, and stops no other."""

    books: Rulebooks
    problems: tuple[Problem, ...] = ()
    # What each was read from, except those that were known already.
    documents: Mapping[str, Document] = field(default_factory=dict, compare=False)


def shipped() -> Rulebooks:
    return _shipped().books


@cache
def _shipped() -> LoadedRulebooks:
    loaded = load_documents(documents_at([FOLDER]), {})
    books = {name: loaded.books[name] for name in _OFFERED if name in loaded.books}
    return LoadedRulebooks({**books, **loaded.books}, loaded.problems)


def load(paths: Iterable[Path] = ()) -> LoadedRulebooks:
    """The shipped rulebooks, and those in some files or folders."""
    return RulebookCache().load(documents_at(paths))


def documents_at(paths: Iterable[Path]) -> list[Document]:
    return [document for file in yaml_files(paths) for document in read_file(file)]


def load_documents(
    documents: Iterable[Document],
    known: Rulebooks,
    build: Callable[[RulebookModel, Rulebook | None], Rulebook] = RulebookModel.to_rulebook,
    *,
    withdrawn: Collection[str] = (),
) -> LoadedRulebooks:
    """The `known` rulebooks and those in the documents, which may extend them or each other.

    `withdrawn` are the ids of those that the club has deleted, and may yet bring back.
    """
    documents = list(documents)
    claimed = {*withdrawn, *map(id_claimed, documents)}
    books = with_spare_ids(known, shipped(), claimed) if known else {}
    problems: list[Problem] = []
    waiting: dict[str, RulebookModel] = {}
    read_from: dict[str, Document] = {}
    for document in documents:
        try:
            model = document.validate(RulebookModel)
        except InputError as error:
            problems += error.problems
            continue
        if model.id in books or model.id in waiting:
            message = f"There is already a rulebook with the id {quoted(model.id)}. Choose another."
            problems.append(model.problem(message, "id"))
        else:
            waiting[model.id], read_from[model.id] = model, document

    while ready := [m for m in waiting.values() if m.extends not in waiting]:
        for model in ready:
            del waiting[model.id]
            try:
                books[model.id] = build(model, _base(model, books))
            except InputError as error:
                problems += error.problems
    for model in waiting.values():
        message = f"Following {quoted(model.extends)} leads round in a circle of rulebooks."
        problems.append(model.problem(message, "extends"))
    return LoadedRulebooks(books, tuple(problems), read_from)


class RulebookCache:
    """A rulebook that has not changed since the last load stays the same object, so that whatever
    was worked out under its rules still holds.
    """

    def __init__(self) -> None:
        self._built: dict[str, tuple[object, Rulebook]] = {}

    def load(
        self, documents: Iterable[Document], withdrawn: Collection[str] = ()
    ) -> LoadedRulebooks:
        """The shipped rulebooks, and those in the documents."""
        loaded = load_documents(documents, shipped(), self._build, withdrawn=withdrawn)
        return replace(loaded, problems=_shipped().problems + loaded.problems)

    def _build(self, model: RulebookModel, base: Rulebook | None) -> Rulebook:
        made_from = (model.model_dump(exclude_unset=True), base)
        if model.id not in self._built or self._built[model.id][0] != made_from:
            self._built[model.id] = (made_from, model.to_rulebook(base))
        return self._built[model.id][1]


def _base(model: RulebookModel, books: Rulebooks) -> Rulebook | None:
    base = books.get(id_among(books, model.extends or ""))
    if model.extends is not None and base is None:
        hint = suggest(model.extends, books)
        message = f"There is no rulebook {quoted(model.extends)} to extend.{hint}"
        raise InputError(model.problem(message, "extends"))
    return base
