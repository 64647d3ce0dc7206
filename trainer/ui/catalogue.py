"""The rulebooks, puzzles and lessons that every visitor shares, the club's own among them."""

from functools import cache
from pathlib import Path

from trainer import paths
from trainer.catalogue.background import Worker
from trainer.catalogue.live import LiveCatalogue
from trainer.catalogue.snapshot import Catalogue
from trainer.engine.rulebook import Rules
from trainer.first_start import announce_key
from trainer.formats.documents import DocumentKind
from trainer.store import Store
from trainer.ui.visitor import learner

_worker = Worker()


def catalogue() -> Catalogue:
    return _live().catalogue()


def club_rulebook() -> str:
    """The id of the rulebook that the organiser has made the club's, or nothing."""
    return _live().default_rulebook()


def expect(rules: Rules) -> None:
    """Somebody plays by these rules, so their puzzles are worth posing before they ask."""
    _live().expect(rules)


def get_ready() -> None:
    """Returns when the catalogue is read, and its puzzles are posed under the club's rules."""
    _live().expect_the_club()
    _worker.wait()


def ids_in_files(kind: DocumentKind) -> set[str]:
    """Ids that the desk can't publish under, since a shipped file or a club's folder has them."""
    return _live().ids_in_files(kind)


def _live() -> LiveCatalogue:
    return _live_of(learner.store(), paths.data_folder())


@cache
def _live_of(store: Store, data: Path) -> LiveCatalogue:
    # Under `streamlit run`, the first visit is the first chance to do this.
    announce_key(store)
    return LiveCatalogue(store, data, worker=_worker)
